//! The layer that gives every failure a page.

use askama::Template;
use axum::extract::{Request, State};
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE, REFRESH, RETRY_AFTER};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::Response;
use tower_http::csrf::ProtectionError;
use tower_sessions::Session;

use crate::web::components::Frame;
use crate::web::error::Message;
use crate::web::http::wants_fragment;
use crate::web::paths;
use crate::web::router::MAX_BODY_BYTES;
use crate::web::site::Site;
use crate::web::visitor::Visitor;

const HTML: HeaderValue = HeaderValue::from_static("text/html; charset=utf-8");

const OUR_FAULT: &str = "Something went wrong on the server, but your game is safe.";

#[derive(Template)]
#[template(path = "pages/error.html")]
pub struct ErrorPage<'a> {
    pub frame: Frame,
    pub title: &'a str,
    pub message: &'a str,
}

#[derive(Template)]
#[template(source = r#"<p class="mistake">{{ message }}</p>"#, ext = "html")]
pub struct ErrorFragment<'a> {
    pub message: &'a str,
}

/// Gives a page to every failure that lacks one, whether ours or a library's.
pub async fn explain(State(site): State<Site>, request: Request, next: Next) -> Response {
    let fragment = wants_fragment(request.headers());
    let session = request.extensions().get::<Session>().cloned();
    let is_get = request.method() == Method::GET;
    let mut response = next.run(request).await;
    let status = response.status();
    // A page that only has to wait asks for itself again. Doing that to a form would lose it.
    if is_get && let Some(seconds) = response.headers().get(RETRY_AFTER).cloned() {
        response.headers_mut().insert(REFRESH, seconds);
    }
    if status.as_u16() < 400 || response.headers().get(CONTENT_TYPE) == Some(&HTML) {
        return response;
    }
    let message = message(&mut response);
    let html = if fragment {
        ErrorFragment { message: &message }.render()
    } else {
        let frame = Visitor::frame_or_default(site, session).await;
        ErrorPage { frame, title: title(status), message: &message }.render()
    };
    response.headers_mut().remove(CONTENT_LENGTH);
    response.headers_mut().insert(CONTENT_TYPE, HTML);
    response.map(|_| html.unwrap_or_else(|_| OUR_FAULT.to_owned()).into())
}

fn message(response: &mut Response) -> String {
    if let Some(Message(text)) = response.extensions_mut().remove() {
        return text;
    }
    if response.extensions().get::<ProtectionError>().is_some() {
        return "That form was sent from another site, so nothing was done.".into();
    }
    match response.status() {
        StatusCode::METHOD_NOT_ALLOWED => "This address cannot be used that way.".into(),
        StatusCode::REQUEST_TIMEOUT => "The request took too long.".into(),
        StatusCode::PAYLOAD_TOO_LARGE => {
            format!("A request may hold at most {} KB.", MAX_BODY_BYTES / 1024)
        }
        StatusCode::UNSUPPORTED_MEDIA_TYPE => {
            "Send forms as application/x-www-form-urlencoded.".into()
        }
        status if status.is_client_error() => "The request could not be read.".into(),
        _ => OUR_FAULT.into(),
    }
}

fn title(status: StatusCode) -> &'static str {
    match status {
        StatusCode::NOT_FOUND => "Nothing here",
        StatusCode::FORBIDDEN => "Not available",
        StatusCode::TOO_MANY_REQUESTS => "One moment",
        _ if status.is_server_error() => "Server trouble",
        _ => "That did not work",
    }
}

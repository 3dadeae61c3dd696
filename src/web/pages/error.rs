//! Rendering an error page for every failed request.

use askama::Template;
use axum::extract::Request;
use axum::http::header::{CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE, REFRESH, RETRY_AFTER};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::response::{Html, Response};
use tower_http::csrf::ProtectionError;

use crate::model::PlayerId;
use crate::text::{Language, Message, message};
use crate::web::Site;
use crate::web::components::Frame;
use crate::web::fields::{MAX_BODY_BYTES, MAX_FIELDS};
use crate::web::http::wants_fragment;
use crate::web::render::render;
use crate::web::{filters, language, paths};

const HTML: HeaderValue = HeaderValue::from_static("text/html; charset=utf-8");

#[derive(Template)]
#[template(path = "pages/error.html")]
struct ErrorPage {
    frame: Frame,
    title: Message,
    message: Message,
}

#[derive(Template)]
#[template(source = r#"<p class="mistake">{{ message|t }}</p>"#, ext = "html")]
struct ErrorFragment {
    message: Message,
}

/// The facts about a request that are needed to render its error page.
#[derive(Clone, Copy)]
pub struct Asked {
    wants_fragment: bool,
    is_get: bool,
    language: &'static Language,
}

impl Asked {
    pub fn of(request: &Request) -> Self {
        Self {
            wants_fragment: wants_fragment(request.headers()),
            is_get: request.method() == Method::GET,
            language: language::of_browser(request.headers()),
        }
    }
}

/// Adds an error page to any error response that has no HTML body, whether from a handler or a library.
pub async fn explain(site: &Site, asked: Asked, mut response: Response) -> Response {
    let status = response.status();
    // A GET that failed with `Retry-After` reloads itself after the wait. A POST must not, because the reload would be
    // a GET without the form's fields.
    if asked.is_get
        && let Some(seconds) = response.headers().get(RETRY_AFTER).cloned()
    {
        response.headers_mut().insert(REFRESH, seconds);
    }
    if status.as_u16() < 400 {
        return response;
    }
    // The script drops moves that the site refuses, so it must be able to tell a proxy's error from ours.
    response.headers_mut().insert("site-error", HeaderValue::from_static("true"));
    if response.headers().get(CONTENT_TYPE) == Some(&HTML) {
        return response;
    }
    let message = response.extensions_mut().remove().unwrap_or_else(|| library_failure(&response));
    let player: Option<PlayerId> = response.extensions().get().copied().flatten();
    let language = language::of_player(&site.app, player).await.unwrap_or(asked.language);
    let html = if asked.wants_fragment {
        render(language, &ErrorFragment { message })
    } else {
        // The error page must render even if the database fails. It then uses the default theme.
        let profile = site.app.players.store.profile(player).await.unwrap_or_default();
        let frame = Frame::new(site, "", language, player.zip(profile));
        render(frame.language, &ErrorPage { frame, title: title(status), message })
    };
    response.headers_mut().remove(CONTENT_LENGTH);
    response.headers_mut().remove(CONTENT_ENCODING);
    response.headers_mut().insert(CONTENT_TYPE, HTML);
    response.map(|_| html.map(|Html(page)| page).unwrap_or_default().into())
}

/// Returns the message for an error response from axum or a middleware, which carries no message of ours.
fn library_failure(response: &Response) -> Message {
    if response.extensions().get::<ProtectionError>().is_some() {
        return message!("error-cross-site");
    }
    match response.status() {
        StatusCode::METHOD_NOT_ALLOWED => message!("error-method"),
        StatusCode::REQUEST_TIMEOUT => message!("error-timeout"),
        StatusCode::TOO_MANY_REQUESTS => message!("error-busy"),
        StatusCode::PAYLOAD_TOO_LARGE => {
            message!("error-too-large", kilobytes = MAX_BODY_BYTES / 1024)
        }
        StatusCode::UNSUPPORTED_MEDIA_TYPE => message!("error-media-type"),
        StatusCode::UNPROCESSABLE_ENTITY => message!("error-too-many-fields", limit = MAX_FIELDS),
        status if status.is_client_error() => message!("error-bad-request"),
        _ => message!("error-our-fault"),
    }
}

fn title(status: StatusCode) -> Message {
    match status {
        StatusCode::NOT_FOUND => message!("error-title-not-found"),
        StatusCode::FORBIDDEN => message!("error-title-forbidden"),
        StatusCode::TOO_MANY_REQUESTS => message!("error-title-wait"),
        _ if status.is_server_error() => message!("error-title-server"),
        _ => message!("error-title-other"),
    }
}

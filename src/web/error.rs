//! The one error type, and the layer that turns any failure into a page.

use askama::Template;
use axum::extract::{Request, State};
use axum::http::header::{CONTENT_LENGTH, CONTENT_TYPE, REFRESH, RETRY_AFTER};
use axum::http::{HeaderValue, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tower_http::csrf::ProtectionError;
use tower_sessions::Session;

use super::headers::wants_fragment;
use super::rates::TooOften;
use super::views::{ErrorFragment, ErrorPage};
use super::visitor::Visitor;
use super::{MAX_BODY_BYTES, Site};
use crate::app;

const HTML: HeaderValue = HeaderValue::from_static("text/html; charset=utf-8");
const OUR_FAULT: &str = "Something went wrong on the server, but your game is safe.";

/// The text of each error is for the player, unless its status is 500.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("There is no page at this address.")]
    NotFound,
    #[error(
        "Your browser sent no cookie, and a game in play is shown only to the browser that began it. \
         If that was you, cookies are blocked: allow them for this site and start again."
    )]
    NoCookie,
    #[error("{0}")]
    Mistake(String),
    #[error(transparent)]
    TooOften(#[from] TooOften),
    #[error(transparent)]
    App(#[from] app::Error),
    #[error(transparent)]
    Session(#[from] tower_sessions::session::Error),
    #[error(transparent)]
    Template(#[from] askama::Error),
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    fn retry_after(&self) -> Option<u64> {
        match self {
            Self::TooOften(limit) => Some(limit.seconds),
            Self::App(app::Error::Busy | app::Error::Outage(_)) => Some(2),
            _ => None,
        }
    }

    pub fn status(&self) -> StatusCode {
        use app::Error as App;

        match self {
            Self::NotFound
            | Self::App(
                App::NoSuchGame | App::NoSuchChallenge | App::NoSuchDay | App::NoPublicTables,
            ) => StatusCode::NOT_FOUND,
            Self::App(App::LogCleared | App::Damaged(_)) => StatusCode::GONE,
            Self::NoCookie | Self::App(App::Spoiler(_) | App::DailyAsChallenge) => {
                StatusCode::FORBIDDEN
            }
            Self::Mistake(_)
            | Self::App(
                App::LogFull | App::NoBoardFound(_) | App::AllMines | App::Solver(_) | App::Name(_),
            ) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::App(App::Outage(_)) => StatusCode::SERVICE_UNAVAILABLE,
            Self::TooOften(_) | Self::App(App::Busy) => StatusCode::TOO_MANY_REQUESTS,
            Self::App(App::OutOfStep | App::StillInPlay) => StatusCode::CONFLICT,
            Self::App(App::Store(_) | App::Panicked) | Self::Session(_) | Self::Template(_) => {
                StatusCode::INTERNAL_SERVER_ERROR
            }
        }
    }
}

/// Carries an error's text out to [`explain`], which knows the links and who is asking.
#[derive(Clone)]
struct Message(String);

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let mut response = self.status().into_response();
        if let Some(seconds) = self.retry_after() {
            response.headers_mut().insert(RETRY_AFTER, seconds.into());
        }
        if response.status() == StatusCode::INTERNAL_SERVER_ERROR {
            tracing::error!(error = %self, "request failed");
            return response;
        }
        if let Self::App(app::Error::Outage(error) | app::Error::Damaged(error)) = &self {
            tracing::error!(%error, "request failed");
        }
        response.extensions_mut().insert(Message(self.to_string()));
        response
    }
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

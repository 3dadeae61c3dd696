//! The one error type of every handler, and its status codes.

use axum::extract::rejection::PathRejection;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};

use super::http::TooOften;
use crate::app;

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
    Invalid(String),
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

/// An address that does not hold an id where one belongs leads nowhere.
impl From<PathRejection> for Error {
    fn from(_: PathRejection) -> Self {
        Self::NotFound
    }
}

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
            Self::Invalid(_)
            | Self::App(
                App::LogFull { .. }
                | App::InvalidMove(_)
                | App::NoBoardFound(_)
                | App::AllMines
                | App::Solver(_)
                | App::Name(_),
            ) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::App(App::Outage(_)) => StatusCode::SERVICE_UNAVAILABLE,
            Self::TooOften(_) | Self::App(App::Busy) => StatusCode::TOO_MANY_REQUESTS,
            Self::App(App::OutOfStep | App::NeedsConsent(_) | App::StillInPlay) => {
                StatusCode::CONFLICT
            }
            Self::App(App::Store(_) | App::Panicked) | Self::Session(_) | Self::Template(_) => {
                StatusCode::INTERNAL_SERVER_ERROR
            }
        }
    }
}

/// Carries an error's text out to [`explain`], which knows the links and who is asking.
#[derive(Clone)]
pub struct Message(pub String);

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

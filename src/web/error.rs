//! The one error type of every handler, with the status and the message of each error.

use axum::extract::rejection::PathRejection;
use axum::http::StatusCode;
use axum::http::header::RETRY_AFTER;
use axum::response::{IntoResponse, Response};

use super::http::TooOften;
use crate::app::{self, RaceError};
use crate::engine::generator::NoBoardFound;
use crate::engine::rules::Variant;
use crate::model::{ContestKind, NewRecording};
use crate::text::{Message, message};

/// A handler's error. `Display` gives the text for the log, and [`Error::message`] the text for the player.
#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    NotFound,
    NoCookie,
    /// The session cookie needs https, and the visitor did not come through the site's https URL, `address`.
    NotSecure {
        address: String,
    },
    /// The form was rendered for one player, but the browser has since signed out or signed in as another.
    OtherPlayer,
    /// A form has an invalid field. The message says what to correct.
    Invalid(Message),
    TooOften(TooOften),
    Upload(UploadError),
    #[error(transparent)]
    App(#[from] app::Error),
    #[error(transparent)]
    Session(#[from] tower_sessions::session::Error),
    #[error(transparent)]
    Template(#[from] askama::Error),
}

/// Why a multipart form could not be received. No part of the form is kept.
#[derive(Clone, Copy, Debug)]
pub enum UploadError {
    NotMultipart,
    /// A file's name or a text field is far longer than any browser sends.
    TextTooLong,
    Stalled,
    Broken,
}

pub type Result<T> = std::result::Result<T, Error>;

impl From<app::StoreError> for Error {
    fn from(error: app::StoreError) -> Self {
        Self::App(error.into())
    }
}

/// A path with a malformed parameter, such as a bad game id, is a 404.
impl From<PathRejection> for Error {
    fn from(_: PathRejection) -> Self {
        Self::NotFound
    }
}

impl Error {
    pub fn status(&self) -> StatusCode {
        self.describe().0
    }

    pub fn message(&self) -> Message {
        self.describe().1
    }

    /// Returns this error's message for a submitted form. For a missing cookie, it says that nothing was saved.
    pub fn not_kept(&self) -> Message {
        match self {
            Self::NoCookie => message!("error-not-kept"),
            _ => self.message(),
        }
    }

    fn describe(&self) -> (StatusCode, Message) {
        match self {
            Self::NotFound => (StatusCode::NOT_FOUND, message!("error-not-found")),
            Self::NoCookie => (StatusCode::FORBIDDEN, message!("error-no-cookie")),
            Self::NotSecure { address } => {
                (StatusCode::FORBIDDEN, message!("error-not-secure", address))
            }
            Self::OtherPlayer => (StatusCode::CONFLICT, message!("error-other-player")),
            Self::Invalid(message) => (StatusCode::UNPROCESSABLE_ENTITY, message.clone()),
            Self::TooOften(TooOften { action, seconds }) => {
                let message = message!("error-too-often", action = action.to_string(), seconds);
                (StatusCode::TOO_MANY_REQUESTS, message)
            }
            Self::Upload(UploadError::NotMultipart) => {
                (StatusCode::UNSUPPORTED_MEDIA_TYPE, message!("upload-not-multipart"))
            }
            Self::Upload(UploadError::TextTooLong) => {
                (StatusCode::PAYLOAD_TOO_LARGE, message!("upload-text-too-long"))
            }
            Self::Upload(UploadError::Stalled) => {
                (StatusCode::REQUEST_TIMEOUT, message!("upload-broken"))
            }
            Self::Upload(UploadError::Broken) => {
                (StatusCode::BAD_REQUEST, message!("upload-broken"))
            }
            Self::App(error) => describe(error),
            Self::Session(_) => (StatusCode::SERVICE_UNAVAILABLE, message!("error-outage")),
            Self::Template(_) => our_fault(),
        }
    }

    fn retry_after(&self) -> Option<u64> {
        match self {
            Self::TooOften(TooOften { seconds, .. })
            | Self::App(
                app::Error::TooMuchWork { seconds } | app::Error::TooMuchUploaded { seconds },
            ) => Some(*seconds),
            Self::Session(_)
            | Self::App(
                app::Error::Busy
                | app::Error::Outage(_)
                | app::Error::Race(RaceError::TooManyWatching { .. }),
            ) => Some(2),
            _ => None,
        }
    }
}

/// Returns the HTTP status and the player's message for an error from a service.
pub fn describe(error: &app::Error) -> (StatusCode, Message) {
    use StatusCode as Status;
    use app::Error as App;

    let invalid = |message| (Status::UNPROCESSABLE_ENTITY, message);
    match error {
        App::NoSuchGame => (Status::NOT_FOUND, message!("error-no-such-game")),
        App::NoSuchPuzzle => (Status::NOT_FOUND, message!("error-no-such-puzzle")),
        App::NoSuchChallenge => (Status::NOT_FOUND, message!("error-no-such-challenge")),
        App::NoSuchDay => {
            (Status::NOT_FOUND, message!("error-no-such-day", days = ContestKind::PLAYABLE_DAYS))
        }
        App::NoPublicTables => (Status::NOT_FOUND, message!("error-no-public-tables")),
        App::LogCleared => (Status::GONE, message!("error-log-cleared")),
        App::Damaged(_) => (Status::GONE, message!("error-damaged")),
        App::Spoiler(spoiler) => (Status::FORBIDDEN, (*spoiler).into()),
        App::DailyAsChallenge => (Status::FORBIDDEN, message!("error-daily-as-challenge")),
        App::OutOfStep => (Status::CONFLICT, message!("error-out-of-step")),
        App::StillInPlay => (Status::CONFLICT, message!("error-still-in-play")),
        App::NothingToUndo => (Status::CONFLICT, message!("error-nothing-to-undo")),
        App::NeedsConsent => (Status::CONFLICT, message!("help-sets-no-record")),
        App::InvalidMove(input) => invalid(input.error.into()),
        App::LogFull { limit } => invalid(message!("error-log-full", limit)),
        App::NoBoardFound(kind) if kind.variant == Variant::Hard => {
            invalid(message!("offer-advice-hard", mines = kind.size.mines()))
        }
        App::NoBoardFound(kind) => invalid(NoBoardFound(kind.size).into()),
        App::AllMines => invalid(message!("error-all-mines")),
        App::Solver(error) => invalid((*error).into()),
        App::Name(error) => invalid((*error).into()),
        App::Busy => (Status::TOO_MANY_REQUESTS, message!("error-busy")),
        App::TooMuchWork { seconds } => {
            (Status::TOO_MANY_REQUESTS, message!("error-too-often", action = "solver", seconds))
        }
        App::TooMuchUploaded { seconds } => {
            (Status::TOO_MANY_REQUESTS, message!("error-too-often", action = "upload", seconds))
        }
        App::NotOwnRecording => (Status::FORBIDDEN, message!("error-not-own-recording")),
        App::PreviewGone => (Status::GONE, message!("error-preview-gone")),
        App::UploadIsRunning => (Status::CONFLICT, message!("error-upload-is-running")),
        App::UnfitForChallenge => (Status::FORBIDDEN, message!("error-unfit-for-challenge")),
        App::NoRoomForRecordings => {
            let megabytes = NewRecording::BYTES_PER_PLAYER >> 20;
            (Status::PAYLOAD_TOO_LARGE, message!("error-no-room-for-recordings", megabytes))
        }
        App::Race(error) => describe_race(*error),
        App::Full(_) => (Status::INSUFFICIENT_STORAGE, message!("error-full")),
        App::Outage(_) => (Status::SERVICE_UNAVAILABLE, message!("error-outage")),
        App::Store(_) | App::Panicked => our_fault(),
    }
}

fn describe_race(error: RaceError) -> (StatusCode, Message) {
    match error {
        RaceError::NoSuchRoom => (StatusCode::NOT_FOUND, message!("error-no-such-room")),
        RaceError::Full { limit } => {
            (StatusCode::UNPROCESSABLE_ENTITY, message!("error-room-full", limit))
        }
        RaceError::TooManyWatching { limit } => {
            (StatusCode::TOO_MANY_REQUESTS, message!("error-too-many-watching", limit))
        }
        RaceError::Removed => (StatusCode::FORBIDDEN, message!("error-removed")),
        RaceError::Locked => (StatusCode::FORBIDDEN, message!("error-room-locked")),
        RaceError::NoRacers => (StatusCode::CONFLICT, message!("error-no-racers")),
        RaceError::TrivialBoard => {
            (StatusCode::UNPROCESSABLE_ENTITY, message!("error-trivial-board"))
        }
        RaceError::NotTheHost => (StatusCode::FORBIDDEN, message!("error-not-the-host")),
        RaceError::NotBegun(_) => (StatusCode::CONFLICT, message!("error-not-begun")),
        RaceError::RoundIsOn => (StatusCode::FORBIDDEN, message!("error-round-is-on")),
        RaceError::NoHelp => (StatusCode::UNPROCESSABLE_ENTITY, message!("error-no-help-in-race")),
    }
}

fn our_fault() -> (StatusCode, Message) {
    (StatusCode::INTERNAL_SERVER_ERROR, message!("error-our-fault"))
}

/// Builds a response with no body, and puts the [`Message`] in its extensions. The middleware in `pages::error` then
/// renders the error page, because it knows the visitor's language and theme.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let (status, message) = self.describe();
        match &self {
            Self::App(app::Error::Outage(error) | app::Error::Damaged(error)) => {
                tracing::error!(%error, "request failed");
            }
            error if status.is_server_error() => tracing::error!(%error, "request failed"),
            _ => {}
        }
        let mut response = status.into_response();
        if let Some(seconds) = self.retry_after() {
            response.headers_mut().insert(RETRY_AFTER, seconds.into());
        }
        response.extensions_mut().insert(message);
        response
    }
}

//! Why a use case failed. `web::error` gives each its status and its message.

use crate::engine::rules::{Kind, Move, MoveError};
use crate::model::{NameError, Spoiler, Token};
use crate::{engine::solver, store};

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// It does not exist, or it is someone else's: a stranger is not told which.
    NoSuchGame,
    InvalidMove(InvalidMove),
    /// A button asked for this help, which would leave a ranked game unranked.
    NeedsConsent(Move),
    LogFull {
        limit: u32,
    },
    /// The page is ahead of the server, as after a restored backup.
    OutOfStep,
    /// What was asked for comes only when the game is over.
    StillInPlay,
    /// An imported layout has no square to open.
    AllMines,
    /// The game was lost long ago, and only its result is kept.
    LogCleared,
    Spoiler(Spoiler),
    /// Its link would give today's daily board away.
    DailyAsChallenge,
    /// Its time or its board could not be set beside a friend's.
    UnfitForChallenge,
    NoSuchChallenge,
    Race(RaceError),
    NoSuchDay,
    NoPublicTables,
    Name(NameError),
    /// Too many jobs are waiting.
    Busy,
    /// The client has used up its share of the solver for this long.
    TooMuchWork {
        seconds: u64,
    },
    /// The client has uploaded as much as it may for this long.
    TooMuchUploaded {
        seconds: u64,
    },
    NoRoomForRecordings,
    NotOwnRecording,
    /// A recording that was only being looked at has been forgotten.
    PreviewGone,
    /// An upload cannot be removed while its games are still being added.
    UploadIsRunning,
    /// The disk is nearly full, or the data has reached its cap. The text tells the host which.
    Full(&'static str),
    Solver(solver::Error),
    NoBoardFound(Kind),
    /// The disk is full or the database is locked.
    Outage(#[source] store::Error),
    /// What is stored of the game cannot be read.
    Damaged(#[source] store::Error),
    #[error(transparent)]
    Store(store::Error),
    Panicked,
}

/// Why an input is no move, and its text if it had any.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidMove {
    pub error: MoveError,
    pub text: String,
}

/// Why something cannot be done in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceError {
    NoSuchRoom,
    Full {
        limit: usize,
    },
    TooManyWatching {
        limit: usize,
    },
    Removed,
    NotTheHost,
    /// The countdown is running in this room.
    NotBegun(Token),
    /// The mines are a secret while anyone is still racing.
    RoundIsOn,
    /// A pause, a hint or the odds.
    NoHelp,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Whether the game cannot be loaded and never will be, so that its player should move on.
    pub fn is_missing_or_damaged(&self) -> bool {
        matches!(self, Self::NoSuchGame | Self::LogCleared | Self::Damaged(_))
    }

    /// Whether the game can be shown later, when a round or an attempt on its board has ended.
    pub fn is_hidden_for_now(&self) -> bool {
        matches!(self, Self::Race(RaceError::RoundIsOn) | Self::Spoiler(_))
    }
}

impl From<RaceError> for Error {
    fn from(error: RaceError) -> Self {
        Self::Race(error)
    }
}

impl From<InvalidMove> for Error {
    fn from(invalid: InvalidMove) -> Self {
        Self::InvalidMove(invalid)
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Gone => Self::NoSuchGame,
            store::Error::Full(limit) => Self::Full(limit),
            store::Error::NoRoomForRecordings => Self::NoRoomForRecordings,
            store::Error::Corrupt(_) => Self::Damaged(error),
            _ if error.is_outage() => Self::Outage(error),
            _ => Self::Store(error),
        }
    }
}

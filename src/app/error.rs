//! The errors of the services. `web::error` gives each its HTTP status and its message.

use crate::engine::rules::{Kind, MoveError};
use crate::model::{NameError, Spoiler, Token};
use crate::{engine::solver, store};

#[derive(Debug, thiserror::Error)]
#[error("{self:?}")]
pub enum Error {
    /// The game does not exist, or belongs to someone else. The client is not told which.
    NoSuchGame,
    InvalidMove(InvalidMove),
    /// The player must confirm this request for a hint or mine odds, because it would make the game unranked.
    NeedsConsent,
    LogFull {
        limit: u32,
    },
    /// A browser claims to have played more moves of a game than the server has, as after a backup is restored.
    OutOfStep,
    StillInPlay,
    /// An undo was asked for in a game that did not end on a mine.
    NothingToUndo,
    /// The mine layout has a mine on every square, so no game can be started on it.
    AllMines,
    /// The game's moves were deleted by the clean-up, and only its result is kept.
    LogCleared,
    Spoiler(Spoiler),
    /// The game cannot be shared as a challenge, because that would reveal the mines of today's daily board.
    DailyAsChallenge,
    /// The game cannot be shared as a challenge: it is a race, an imported recording, or a game whose mines move.
    UnfitForChallenge,
    NoSuchChallenge,
    NoSuchPuzzle,
    Race(RaceError),
    NoSuchDay,
    NoPublicTables,
    Name(NameError),
    /// A worker's queue, or the temporary storage for uploads, is full.
    Busy,
    /// The client has used up its solver quota, and may retry after `seconds`.
    TooMuchWork {
        seconds: u64,
    },
    /// The client has used up its upload quota, and may retry after `seconds`.
    TooMuchUploaded {
        seconds: u64,
    },
    NoRoomForRecordings,
    NotOwnRecording,
    /// The previewed recording was never stored, and has been evicted from the cache.
    PreviewGone,
    /// An upload cannot be removed while its games are still being added.
    UploadIsRunning,
    /// The disk is nearly full, or the data has reached its size limit. The text tells the operator which.
    Full(&'static str),
    Solver(solver::Error),
    NoBoardFound(Kind),
    /// The disk is full or the database is locked.
    Outage(#[source] store::Error),
    /// A game's stored data is corrupt.
    Damaged(#[source] store::Error),
    #[error(transparent)]
    Store(store::Error),
    Panicked,
}

/// An input that is not a valid move: the reason, and the input's text if it had any.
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
    Locked,
    /// A round cannot start, because every member is watching or away.
    NoRacers,
    /// The first square of every board that was drawn cleared it, because the board has too few mines or too many.
    TrivialBoard,
    NotTheHost,
    /// The round has not begun, because the countdown is still running in the room with this id.
    NotBegun(Token),
    /// The mines cannot be shown while anyone is still racing.
    RoundIsOn,
    /// A race allows no pause, hint or odds.
    NoHelp,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Whether the error means that the game can never be loaded, so that retrying is pointless.
    pub fn is_missing_or_damaged(&self) -> bool {
        matches!(self, Self::NoSuchGame | Self::LogCleared | Self::Damaged(_))
    }

    /// Whether the error means that a game is hidden until a race round, daily board or challenge is finished.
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

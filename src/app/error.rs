//! Why a use case failed. Unless it is the server's fault, the text is for the player.

use super::play::InvalidMove;
use crate::generator::NoBoardFound;
use crate::model::{ContestKind, NameError, Spoiler};
use crate::rules::{Kind, Move};
use crate::{solver, store};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It does not exist, or it is someone else's: a stranger is not told which.
    #[error("There is no such game, or it is still being played in another browser.")]
    NoSuchGame,
    #[error("This game has reached its limit of {limit} moves. Start a new one.")]
    LogFull { limit: u32 },
    #[error("{}", .0.error)]
    InvalidMove(InvalidMove),
    /// A button asked for this help, which would leave a ranked game unranked.
    #[error("With a hint or the odds, this game can set no record.")]
    NeedsConsent(Move),
    /// The page is ahead of the server, as after a restored backup.
    #[error("This page is out of step with the game. Reload it.")]
    OutOfStep,
    #[error("This game is still in play. Its review and its layout come when it is over.")]
    StillInPlay,
    #[error("Every square of that layout is a mine, so there is nothing to open.")]
    AllMines,
    #[error(
        "The moves of this game have been cleared, because it was lost long ago. Its result is kept."
    )]
    LogCleared,
    #[error("This game is on {}, so it is hidden until you have finished that.", match .0 {
        Spoiler::TodaysDaily => "today’s daily board",
        Spoiler::PastDaily => "a past daily board that you have begun",
        Spoiler::Challenge => "the board of a challenge that you have begun",
    })]
    Spoiler(Spoiler),
    #[error(
        "Today’s daily board cannot become a challenge until tomorrow. Send the daily’s own link."
    )]
    DailyAsChallenge,
    #[error("There is no such challenge. Check that the whole link was copied.")]
    NoSuchChallenge,
    #[error(
        "There are daily boards for today and the {} days before it, in UTC.",
        ContestKind::PLAYABLE_DAYS
    )]
    NoSuchDay,
    #[error("The host has turned off names and leaderboards here.")]
    NoPublicTables,
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("The server is busy working out other boards. Try again in a moment.")]
    Busy,
    #[error(transparent)]
    Solver(solver::Error),
    #[error("{}", NoBoardFound(.0.size))]
    NoBoardFound(Kind),
    /// The disk is full or the database is locked.
    #[error("The server cannot save just now, so nothing was changed.")]
    Outage(#[source] store::Error),
    #[error("This game cannot be shown, because what is stored of it is damaged. Start a new one.")]
    Damaged(#[source] store::Error),
    #[error(transparent)]
    Store(store::Error),
    #[error("a task panicked")]
    Panicked,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Whether a game that was known a moment ago is beyond reach, and best passed over.
    pub fn is_missing_or_damaged(&self) -> bool {
        matches!(self, Self::NoSuchGame | Self::LogCleared | Self::Damaged(_))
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
            store::Error::Corrupt(_) => Self::Damaged(error),
            _ if error.is_outage() => Self::Outage(error),
            _ => Self::Store(error),
        }
    }
}

//! Where a game stands, and what a move did.

use strum::Display;

use super::{Move, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Ready,
    Playing,
    Paused,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// A move and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub action: Move,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Opened {
        count: usize,
        first: Square,
    },
    Flagged(Square),
    Unflagged(Square),
    Paused,
    Resumed,
    Hinted,
    OddsShown(bool),
    NotHelped,
    Abandoned,
    Won,
    /// `mine` is the first of those that the move opened.
    Lost {
        mine: Square,
    },
    Refused(Square, Refusal),
    /// The move makes no sense in this status, such as any but resume while paused.
    Ignored,
}

/// Why a move on a square changed nothing. It still counts as a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadyOpen,
    AlreadyFlagged,
    NotFlagged,
    ProtectedByFlag,
    NotANumber,
    WrongFlagCount {
        number: u8,
        flags: usize,
    },
    NothingToOpen,
    /// The mines are already laid, and only this square may be opened first.
    NotTheStart(Square),
}

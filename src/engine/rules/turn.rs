//! Where a game stands, and what a move did.

use std::ops::AddAssign;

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

/// Each counts moves. Both are zero in any other variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rulings {
    /// Guesses that were made safe.
    pub forced: u32,
    /// Opens in a position that was too hard to weigh, which went as the mines lay.
    pub unweighed: u32,
}

impl AddAssign for Rulings {
    fn add_assign(&mut self, more: Self) {
        self.forced += more.forced;
        self.unweighed += more.unweighed;
    }
}

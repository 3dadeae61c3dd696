//! The status of a game, and the outcome of a move.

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
    /// The move opened a mine and lost the game. If a chord opened several mines, `mine` is the first.
    Lost {
        mine: Square,
    },
    /// The move hit a mine and cost a life. Each mine that it hit is now flagged, and `mine` is the first.
    Survived {
        mine: Square,
    },
    Refused(Square, Refusal),
    /// The move does not apply in the game's current status, such as opening a square during a pause.
    Ignored,
}

impl Outcome {
    /// Whether the move uncovered something, be it a safe square or a mine.
    pub fn has_uncovered(self) -> bool {
        matches!(self, Self::Opened { .. } | Self::Won) || self.mine_hit().is_some()
    }

    pub fn mine_hit(self) -> Option<Square> {
        match self {
            Self::Lost { mine } | Self::Survived { mine } => Some(mine),
            _ => None,
        }
    }
}

/// The reason that a move on a square changed nothing. A refused move still counts as a click.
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
    /// The game has a fixed starting square, given here, and the player tried to open another square first.
    NotTheStart(Square),
}

/// Counts of what happened to the player's guesses in a game that moves its mines to make unavoidable guesses safe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rulings {
    /// The number of moves that were unavoidable guesses, and that the game therefore made safe.
    pub forced: u32,
    /// How many moves were too hard for the solver to judge as forced or needless guesses, so that no mine was moved.
    pub unweighed: u32,
}

impl AddAssign for Rulings {
    fn add_assign(&mut self, more: Self) {
        self.forced += more.forced;
        self.unweighed += more.unweighed;
    }
}

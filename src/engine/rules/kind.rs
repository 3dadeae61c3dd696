//! What a player asks for in a new game.

use strum::{Display, EnumString, FromRepr, IntoStaticStr};

use super::{Level, Size};

/// How a board's mines are laid. The numbers are stored.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    FromRepr,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Variant {
    /// At random, so the player may have to guess.
    #[default]
    Classic = 0,
    /// So that proof alone clears the board.
    NoGuess = 1,
    /// The same, and so that two numbers at a time are not enough.
    Hard = 2,
    /// At random, and then again whenever a guess has to come out as it deserves.
    Fair = 3,
}

impl Variant {
    pub const ALL: [Self; 4] = [Self::Classic, Self::NoGuess, Self::Hard, Self::Fair];

    /// From the on-or-off `no_guess` of a form or a flag.
    pub fn from_no_guess(no_guess: bool) -> Self {
        if no_guess { Self::NoGuess } else { Self::Classic }
    }

    pub fn has_leaderboard(self) -> bool {
        match self {
            Self::Classic | Self::NoGuess => true,
            Self::Hard | Self::Fair => false,
        }
    }

    /// Whether proof alone clears every board. Dealing such a board takes the solver, and can fail.
    pub fn is_no_guess(self) -> bool {
        match self {
            Self::NoGuess | Self::Hard => true,
            Self::Classic | Self::Fair => false,
        }
    }

    /// Whether the mines move during play, so that luck decides no guess and there is no one layout.
    pub fn moves_mines(self) -> bool {
        match self {
            Self::Fair => true,
            Self::Classic | Self::NoGuess | Self::Hard => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    /// `None` for a custom board, even one of a standard size.
    pub level: Option<Level>,
    pub size: Size,
    pub variant: Variant,
}

impl Kind {
    pub fn standard(level: Level) -> Self {
        Self { level: Some(level), size: level.size(), variant: Variant::Classic }
    }

    /// The standard level that has this size, or else a custom board.
    pub fn fitting(size: Size) -> Self {
        Self { level: Level::with_size(size), ..Self::custom(size) }
    }

    pub fn custom(size: Size) -> Self {
        Self { level: None, size, variant: Variant::Classic }
    }
}

impl Default for Kind {
    fn default() -> Self {
        Self::standard(Level::Beginner)
    }
}

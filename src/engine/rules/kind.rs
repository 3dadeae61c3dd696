//! The options of a new game: its size, its level and its variant.

use strum::{Display, EnumString, FromRepr, IntoStaticStr};

use super::{Level, Size};

/// The way that a board's mines are placed. The discriminants are stored in the database, so must not change.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    FromRepr,
    IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Variant {
    /// Mines are placed at random, so the player may have to guess.
    #[default]
    Classic = 0,
    /// Mines are placed so that the board can be cleared by logic alone, without guessing.
    NoGuess = 1,
    /// The board needs no guess, but cannot be cleared by looking at only one or two numbers at a time.
    Hard = 2,
    /// Mines are moved during play so that an unavoidable guess is always safe, and an avoidable guess always loses.
    Fair = 3,
}

impl Variant {
    pub const ALL: [Self; 4] = [Self::Classic, Self::NoGuess, Self::Hard, Self::Fair];

    /// Converts the boolean `no_guess` option of a form or command line to `NoGuess` or `Classic`.
    pub fn from_no_guess(no_guess: bool) -> Self {
        if no_guess { Self::NoGuess } else { Self::Classic }
    }

    pub fn has_leaderboard(self) -> bool {
        match self {
            Self::Classic | Self::NoGuess => true,
            Self::Hard | Self::Fair => false,
        }
    }

    /// Whether this variant's boards never need a guess. Generating such a board runs the solver, and can fail.
    pub fn is_no_guess(self) -> bool {
        match self {
            Self::NoGuess | Self::Hard => true,
            Self::Classic | Self::Fair => false,
        }
    }

    /// Whether this variant moves mines during play so that luck decides no guess. Such a game has no fixed layout.
    pub fn moves_mines(self) -> bool {
        match self {
            Self::Fair => true,
            Self::Classic | Self::NoGuess | Self::Hard => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kind {
    /// The standard level that was chosen. `None` for a custom board, even if it has a standard size.
    pub level: Option<Level>,
    pub size: Size,
    pub variant: Variant,
}

impl Kind {
    pub fn standard(level: Level) -> Self {
        Self { level: Some(level), size: level.size(), variant: Variant::Classic }
    }

    /// Returns the settings for a classic game of this size: a standard level if one has that size, or else custom.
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

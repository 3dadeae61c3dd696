//! A player's settings.

use strum::{Display, EnumString};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    /// Light or dark, following the system.
    Auto,
    Light,
    Dark,
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum SquareSize {
    Fit,
    Small,
    Medium,
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub squares: SquareSize,
    /// Whether clicking a number chords.
    pub chording: bool,
    /// How long a touch must last to be a hold.
    pub hold_ms: u16,
    /// Whether the clock is shown during play.
    pub clock: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Auto,
            squares: SquareSize::Fit,
            chording: true,
            hold_ms: 450,
            clock: true,
        }
    }
}

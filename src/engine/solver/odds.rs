//! How likely a square is to be a mine.

use std::fmt;

use super::weight::Weight;
use crate::engine::rules::SquareMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Odds {
    /// The square is safe in every possible arrangement of the mines.
    Safe,
    /// The square is a mine in every possible arrangement of the mines.
    Mine,
    /// The probability of a mine, strictly between 0 and 1.
    Risk(f64),
}

impl Odds {
    /// The tolerance for comparing probabilities. A smaller difference is floating-point rounding error.
    pub const ROUNDING: f64 = 1e-9;

    pub(super) fn of(mined: Weight, clear: Weight) -> Self {
        if mined.is_zero() {
            Self::Safe
        } else if clear.is_zero() {
            Self::Mine
        } else {
            Self::Risk(mined.share_of(mined + clear).clamp(f64::MIN_POSITIVE, 1f64.next_down()))
        }
    }

    pub fn probability(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Risk(probability) => probability,
        }
    }

    /// Returns whether the square is a mine, or `None` if that is uncertain.
    pub fn is_mine(self) -> Option<bool> {
        match self {
            Self::Safe => Some(false),
            Self::Mine => Some(true),
            Self::Risk(_) => None,
        }
    }
}

/// A mine probability as a whole percentage. The extremes show as `<1` and `>99`, since 0 or 100 would claim certainty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Percent(u8);

impl Percent {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is 1 to 99")]
    pub fn of(risk: f64) -> Self {
        Self(match risk {
            ..0.01 => 0,
            ..=0.99 => (100.0 * risk).round_ties_even() as u8,
            _ => 100,
        })
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=100).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => f.write_str("<1"),
            100 => f.write_str(">99"),
            percent => percent.fmt(f),
        }
    }
}

/// The mine probability of each square. `None` for a square that is open, or is assumed to be safe or a mine.
pub type OddsMap = SquareMap<Option<Odds>>;

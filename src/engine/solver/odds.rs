//! How likely a square is to be a mine.

use std::fmt;

use super::weight::Weight;
use crate::engine::rules::SquareMap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Odds {
    /// No arrangement has a mine here.
    Safe,
    /// Every arrangement has a mine here.
    Mine,
    /// The probability of a mine, strictly between 0 and 1.
    Risk(f64),
}

impl Odds {
    /// Probabilities that differ by less are the same, rounded differently.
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

    /// Whether it is a mine, if that is certain.
    pub fn is_mine(self) -> Option<bool> {
        match self {
            Self::Safe => Some(false),
            Self::Mine => Some(true),
            Self::Risk(_) => None,
        }
    }
}

/// A risk as a whole percentage. It never rounds to 0 or 100, which would claim certainty: the
/// least is `<1` and the most `>99`.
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

    /// Its place in [`Self::all`].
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

/// The odds on every square that is not open.
pub type OddsMap = SquareMap<Option<Odds>>;

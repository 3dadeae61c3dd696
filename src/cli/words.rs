//! English wording for command-line output. Web pages take their text from the translation catalogues instead.

use std::fmt::{self, Display};

use crate::engine::rules::Square;
use crate::engine::solver::{Odds, Percent};

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row(), self.col())
    }
}

impl Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Safe => f.write_str("safe"),
            Self::Mine => f.write_str("mine"),
            Self::Risk(risk) => write!(f, "{}%", Percent::of(risk)),
        }
    }
}

/// Returns `count` followed by `noun`, pluralised if needed: `1 mine`, `2 mines`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

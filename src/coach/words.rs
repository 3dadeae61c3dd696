//! The English that the coach's sentences and the command line are made of. Nothing else may use
//! it: a page takes its words from the catalogues.

use std::fmt::{self, Display};

use crate::rules::Square;
use crate::solver::{Odds, Percent};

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

/// `1 mine`, `2 mines`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `a`, `a and b`, `a; b; and c`. The items may hold commas, as squares do.
pub fn joined(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.as_slice() {
        [most @ .., last] if most.len() > 1 => format!("{}; and {last}", most.join("; ")),
        _ => items.join(" and "),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

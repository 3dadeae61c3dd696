//! What the coach says, and the squares that it points at.

use std::collections::BTreeMap;

use strum::Display;

use super::pattern::Pattern;
use crate::rules::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Safe,
    Mine,
    Guess,
    Clue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// The rule that the first square is safe.
    Start,
    OneNumber,
    Subtraction,
    Pattern(Pattern),
    SeveralNumbers,
    MineCount,
    Guess,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub method: Method,
    pub marks: BTreeMap<Square, Mark>,
    pub words: String,
}

impl Advice {
    pub(super) fn about(square: Square, mark: Mark, method: Method, words: String) -> Self {
        Self { method, marks: [(square, mark)].into(), words }
    }

    pub fn marked(&self, wanted: Mark) -> impl Iterator<Item = Square> {
        self.marks.iter().filter(move |&(_, &mark)| mark == wanted).map(|(&square, _)| square)
    }

    pub(super) fn after(self, opening: &str) -> Self {
        Self { words: format!("{opening} {}", self.words), ..self }
    }
}

//! A game's time, divided by what it was spent on. `coach::timing` does the dividing.

use std::ops::{Index, IndexMut};
use std::time::Duration;

use strum::Display;

/// One of the things that a game's time is spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Part {
    /// The player's usual time for an easy move on the next square, once for every move.
    Base,
    /// Moving the pointer to a distant square.
    Travel,
    /// Thinking before a move that one number shows.
    OneNumber,
    /// Thinking before a move that takes several numbers, or the count of mines.
    SeveralNumbers,
    /// Thinking before a guess.
    Guessing,
    /// Whatever a wait lasted beyond ten times the player's usual time for a move.
    Stalls,
    /// Clicks that uncovered nothing and flagged no new mine.
    Wasted,
    /// Placing flags that no chord used.
    UnusedFlags,
    /// The blind clicks with which a game begins.
    Opening,
}

impl Part {
    /// Every part, in the order in which they are shown and stored.
    pub const ALL: [Self; 9] = [
        Self::Base,
        Self::Travel,
        Self::OneNumber,
        Self::SeveralNumbers,
        Self::Guessing,
        Self::Stalls,
        Self::Wasted,
        Self::UnusedFlags,
        Self::Opening,
    ];
}

/// One value for each [`Part`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByPart<T>(pub [T; Part::ALL.len()]);

impl<T> ByPart<T> {
    pub fn from_fn(value: impl FnMut(Part) -> T) -> Self {
        Self(Part::ALL.map(value))
    }
}

impl<T> Index<Part> for ByPart<T> {
    type Output = T;

    fn index(&self, part: Part) -> &T {
        &self.0[part as usize]
    }
}

impl<T> IndexMut<Part> for ByPart<T> {
    fn index_mut(&mut self, part: Part) -> &mut T {
        &mut self.0[part as usize]
    }
}

/// Some time that was spent before one move. Delays are ordered by their length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Delay {
    pub time: Duration,
    /// The move's number in the game's review, counted from 1.
    pub step: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TimeSpent {
    /// The time of each part. They add up to the game's time.
    pub parts: ByPart<Duration>,
    /// For each part, the move that spent the most on it. Its time is zero if no move spent any.
    pub peaks: ByPart<Delay>,
    /// The game's three longest waits, longest first.
    pub stops: Vec<Delay>,
}

impl TimeSpent {
    pub fn total(&self) -> Duration {
        self.parts.0.iter().sum()
    }
}

//! A sprint: as many puzzles as possible in three minutes.

use std::time::Duration;

use super::calendar::Timestamp;
use super::ids::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprint {
    pub started_at: Timestamp,
    pub solved: u32,
    pub misses: u32,
    /// The puzzle that is waiting for an answer.
    pub puzzle: Token,
    /// The most puzzles that the player had solved in one sprint before this one.
    pub earlier_best: u32,
}

impl Sprint {
    pub const LENGTH: Duration = Duration::from_mins(3);
    /// The miss that ends a sprint.
    pub const MAX_MISSES: u32 = 3;

    /// Returns the rating of the puzzle that comes after `solved` right answers.
    pub fn suitable_puzzle(solved: u32) -> f64 {
        600.0 + 50.0 * f64::from(solved)
    }

    /// Returns how long the sprint has left, or `None` if it is over.
    pub fn time_left(self, now: Timestamp) -> Option<Duration> {
        let left = Self::LENGTH.saturating_sub(now.since(self.started_at));
        (!left.is_zero() && self.misses < Self::MAX_MISSES).then_some(left)
    }

    pub fn best(self) -> u32 {
        self.earlier_best.max(self.solved)
    }

    /// Returns a name for the question that is waiting. An answer carries it, so that one sent twice counts once.
    pub fn turn(self) -> String {
        format!("{}-{}", self.started_at.0, self.solved + self.misses)
    }
}

//! The limit on the solver's work.

use super::{Error, Result};

/// Counts steps rather than time, so that the same input always gives the same answer.
///
/// A step is weighted to take under ten nanoseconds and to keep under one byte, which makes this
/// a limit on memory too.
#[derive(Debug)]
pub struct Budget {
    steps: usize,
}

impl Budget {
    /// Between half a second and a second of work.
    pub const FULL: usize = 100_000_000;

    pub fn full() -> Self {
        Self::of(Self::FULL)
    }

    pub fn of(steps: usize) -> Self {
        Self { steps }
    }

    pub fn spend(&mut self, steps: usize) -> Result<()> {
        let left = self.steps.checked_sub(steps);
        self.steps = left.unwrap_or(0);
        left.map(drop).ok_or(Error::TooHard)
    }

    pub fn steps_left(&self) -> usize {
        self.steps
    }

    pub fn is_spent(&self) -> bool {
        self.steps == 0
    }

    /// Runs `work` on at most `steps` of this budget.
    pub fn lend<T>(&mut self, steps: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = Self::of(steps.min(self.steps));
        self.steps -= share.steps;
        let outcome = work(&mut share);
        self.steps += share.steps;
        outcome
    }
}

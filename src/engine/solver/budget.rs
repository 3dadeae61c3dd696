//! The limit on the solver's work.

use super::{Error, Result};

/// A limit on the solver's work. It counts steps rather than time, so the same input always gives the same answer.
///
/// A step is scaled to take under ten nanoseconds and to retain under one byte, so the budget limits memory too.
#[derive(Debug)]
pub struct Budget {
    steps: usize,
}

impl Budget {
    /// The default limit on solver work, in steps. It amounts to between half a second and a second.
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

    /// Runs `work` with a sub-budget of at most `steps`, and deducts the steps that it used from this budget.
    pub fn lend<T>(&mut self, steps: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let mut share = Self::of(steps.min(self.steps));
        self.steps -= share.steps;
        let outcome = work(&mut share);
        self.steps += share.steps;
        outcome
    }
}

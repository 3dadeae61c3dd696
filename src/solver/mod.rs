//! Deductions with their proofs, and exact probabilities, from the visible board alone.
//!
//! Four techniques, each tried only when the simpler ones are spent:
//!
//! 1. one number alone, and
//! 2. two overlapping numbers ([`local`]);
//! 3. all the numbers of a connected [`region`], by a [`sweep`] across it;
//! 4. every region with the count of mines left ([`odds`]).
//!
//! The last considers every arrangement that fits, so the solver is complete.

mod budget;
mod clear;
mod local;
mod odds;
mod position;
mod proof;
mod prospect;
mod region;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod weight;

pub use budget::Budget;
pub use clear::clear;
pub use odds::{Odds, odds};
pub use position::Position;
pub use proof::{Deduction, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("This position is impossible: no arrangement of its mines fits all its numbers.")]
    Impossible,
    #[error("This position has too many arrangements to work out exactly within the step budget.")]
    TooHard,
}

pub type Result<T> = std::result::Result<T, Error>;

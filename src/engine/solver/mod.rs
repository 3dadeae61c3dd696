//! Deductions with their proofs, and exact probabilities, from the visible board alone.
//!
//! Four techniques, each tried only when the simpler ones are spent:
//!
//! 1. one number alone, and
//! 2. two overlapping numbers ([`local`]);
//! 3. all the numbers of a connected [`region`], by a [`sweep`] across it;
//! 4. every region with the count of mines left ([`weighing`]).
//!
//! The last considers every arrangement that fits, so the solver is complete.

mod budget;
mod clear;
mod conflict;
mod error;
mod listing;
mod local;
mod odds;
mod position;
mod proof;
mod region;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod weighing;
mod weight;

pub use budget::Budget;
pub use clear::{clear, clear_with, start_without_guess};
pub use conflict::{Conflict, conflict};
pub use error::{Error, Result};
pub use listing::Subset;
pub use odds::{Odds, OddsMap, Percent};
pub use position::Position;
pub use proof::Technique;
pub use weighing::{Arrangements, odds};
pub use weight::Weight;

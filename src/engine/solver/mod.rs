//! Deductions with their proofs, and exact mine probabilities, computed from the visible board alone.
//!
//! There are four techniques, and each is tried only when the simpler ones find nothing more:
//!
//! 1. one number alone, and
//! 2. two overlapping numbers ([`local`]);
//! 3. all the numbers of a connected [`region`], by dynamic programming across it ([`sweep`]);
//! 4. all regions together with the number of mines left ([`weighing`]).
//!
//! The last considers every mine arrangement that fits, so the solver finds every square that can be proved.
//!
//! It also gives the exact probabilities. Its counts are floats with a wide exponent that are only added and multiplied,
//! so they cannot overflow, and one is zero only if the true count is. A sweep's cost grows with a region's length, and
//! is exponential only in its breadth. Property tests compare all of this with brute force.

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

//! Finds proofs that a person can follow, from the visible board alone, and returns them as data.
//!
//! The solver says which squares are certain. This module finds a short reason why, trying these methods in order:
//!
//! 1. [`groups`]: comparing the mines that a few numbers, or the board's mine count, need with those that others need;
//! 2. [`suppose`]: assuming the opposite, and following single numbers or their [`bounds`] to a contradiction;
//! 3. [`cases`]: listing the possible arrangements of the mines.
//!
//! [`chain`] joins such steps into a proof, starting from the obvious mines.

mod bounds;
mod cases;
mod chain;
#[cfg(test)]
mod checker;
mod groups;
mod scene;
mod step;
mod suppose;
#[cfg(test)]
mod tests;

pub use chain::{Goal, prove, prove_by_supposing};
pub use step::{Bound, Clue, Deduction, Group, Link, Method, Proof, Step};

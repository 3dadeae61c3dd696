//! Proofs that a person can follow, as data, from the visible board alone.
//!
//! The solver says which squares are certain. This finds a short reason why, trying in turn:
//!
//! 1. [`groups`]: a few numbers, or the count of mines, set against a few others;
//! 2. [`suppose`]: a supposition that single numbers, or their [`bounds`], carry to a contradiction;
//! 3. [`cases`]: the ways that the mines can lie.
//!
//! [`chain`] strings such steps together, starting from the mines that are obvious.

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

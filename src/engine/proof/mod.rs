//! Finds proofs that a person can follow, from the visible board alone, and returns them as data.
//!
//! The solver says which squares are certain. This module finds a short reason why, as a list of [`Frame`]s that each
//! make one inference. [`prove`] tries these ways in order:
//!
//! 1. [`search`] passes facts such as "at least one mine is in these squares" from number to number;
//! 2. [`counter`] adds up such facts, and compares them with the board's total of mines;
//! 3. "what if" pretends that the answer is wrong, and uses the same two ways to reach a contradiction;
//! 4. [`cases`] lists the possible arrangements of the mines.
//!
//! [`narration`] then turns the steps that the answer needs into frames.

mod cases;
#[cfg(test)]
mod checker;
mod counter;
mod crop;
mod frame;
mod narration;
mod nearby;
mod prove;
mod search;
mod step;
#[cfg(test)]
mod tests;

pub use crop::Crop;
pub use frame::{Bound, Clue, Frame, Group, Method, Outcome, Proof, Sum};
pub use prove::{Goal, obvious_mines, prove, prove_by_supposing};
#[cfg(test)]
pub use tests::hard_proofs;

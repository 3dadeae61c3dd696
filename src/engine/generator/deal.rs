//! Chooses the layout generator for a game's variant.

use rand::Rng;

use super::hard::hard;
use super::{NoBoardFound, classic, no_guess};
use crate::engine::rules::{Layout, Size, Square, Variant};
use crate::engine::solver::Budget;

/// Generates a mine layout for `variant` in which `first` and all its neighbours are safe.
pub fn deal(
    variant: Variant,
    size: Size,
    first: Square,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Layout, NoBoardFound> {
    match variant {
        Variant::Classic | Variant::Fair => Ok(classic(size, first, rng)),
        Variant::NoGuess => no_guess(size, first, rng, budget),
        Variant::Hard => hard(size, first, rng, budget),
    }
}

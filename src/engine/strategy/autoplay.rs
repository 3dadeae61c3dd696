//! Plays a layout as someone who follows every hint would.

use super::plan::Plan;
use crate::engine::rules::{Layout, Square};
use crate::engine::solver::{Budget, Position, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playthrough {
    pub is_won: bool,
    pub guesses: Vec<Square>,
}

/// The layout is used only to read the numbers on the squares that are opened. Each guess, with the
/// proofs that follow it, gets a full budget.
pub fn autoplay(layout: &Layout, first: Square) -> Result<Playthrough> {
    let (mut position, mut guesses) = (Position::covered(layout.size()), Vec::new());
    let mut square = first;
    while !layout.is_mine(square) {
        position.clear_from(layout, square, &mut Budget::full())?;
        let budget = &mut Budget::full();
        let Some(guess) = Plan::new(position.clone(), budget)?.best(budget)? else {
            return Ok(Playthrough { is_won: true, guesses });
        };
        guesses.push(guess);
        square = guess;
    }
    Ok(Playthrough { is_won: false, guesses })
}

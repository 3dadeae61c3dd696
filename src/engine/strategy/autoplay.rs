//! Plays a layout as someone who follows every hint would.

use super::plan::Plan;
use crate::engine::rules::{Layout, Square};
use crate::engine::solver::{Budget, Position, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playthrough {
    pub is_won: bool,
    pub guesses: Vec<Square>,
}

/// Plays a game from `first`, always making the best guess. `layout` is used only to read the numbers on opened
/// squares. Each guess, and the deductions that follow it, get a full solver budget.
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

//! Plays a mine layout by logic alone, without guessing.

use super::position::Position;
use super::{Budget, Result};
use crate::engine::rules::{Layout, Square};

const STEPS_PER_SQUARE: usize = 6;

/// Opens `first` and then every square that can be proved safe, and returns the final position. If `first` is a mine,
/// nothing opens. `layout` is used only to read the numbers on squares that have been proved safe.
pub fn clear(layout: &Layout, first: Square, budget: &mut Budget) -> Result<Position> {
    budget.spend(layout.grid().area())?;
    let mut position = Position::covered(layout.size());
    if !layout.is_mine(first) {
        position.clear_from(layout, first, budget)?;
    }
    Ok(position)
}

/// Returns a first click from which `layout` can be cleared without guessing, if any. Prefers zeros near the middle.
pub fn start_without_guess(layout: &Layout, budget: &mut Budget) -> Result<Option<Square>> {
    let mut starts = layout.starts();
    starts.reverse();
    while let Some(start) = starts.pop() {
        budget.spend(STEPS_PER_SQUARE * layout.grid().area())?;
        let end = clear(layout, start, budget)?;
        if end.is_solved() {
            return Ok(Some(start));
        }
        // Starting from a square that this attempt opened cannot get any further, so skip those squares.
        starts.retain(|&other| !end.is_open(other));
    }
    Ok(None)
}

/// Plays `layout` by deductions from one or two numbers, and returns whether it was cleared. Whenever those run out,
/// calls `unstick`, which marks the squares that it can prove and returns whether there were any.
pub fn clear_with(
    layout: &Layout,
    first: Square,
    budget: &mut Budget,
    mut unstick: impl FnMut(&mut Position, &mut Budget) -> Result<bool>,
) -> Result<bool> {
    budget.spend(layout.grid().area())?;
    let mut position = Position::covered(layout.size());
    let numbers = position.numbers_of(layout);
    position.assume(first, false);
    loop {
        position.clear_locally(&numbers, budget)?;
        // If no mine or no safe square is left, the mine total alone decides the remaining squares.
        if [0, position.unknown_squares()].contains(&position.unknown_mines()?) {
            return Ok(true);
        }
        if !unstick(&mut position, budget)? {
            return Ok(false);
        }
    }
}

impl Position {
    /// Opens `square`, which must be safe, and then every square that can be proved safe.
    pub fn clear_from(
        &mut self,
        layout: &Layout,
        square: Square,
        budget: &mut Budget,
    ) -> Result<()> {
        let numbers = self.numbers_of(layout);
        self.assume(square, false);
        loop {
            self.clear_locally(&numbers, budget)?;
            if self.is_solved()
                || !(self.advance_by_region(budget)? || self.advance_by_count(budget)?)
            {
                return Ok(());
            }
        }
    }

    fn numbers_of(&self, layout: &Layout) -> Vec<u8> {
        let mut numbers = vec![0; self.spots().len()];
        for mine in layout.mines() {
            for near in self.neighbours(self.spot(mine)) {
                numbers[near] += 1;
            }
        }
        numbers
    }

    /// Opens the squares known to be safe, and repeats for as long as one or two numbers prove any more.
    fn clear_locally(&mut self, numbers: &[u8], budget: &mut Budget) -> Result<()> {
        loop {
            while let Some(safe) = self.take_newly_safe() {
                budget.spend(STEPS_PER_SQUARE)?;
                self.open(safe, numbers[safe]);
            }
            if !self.advance_locally() {
                return Ok(());
            }
        }
    }

    /// Marks every square that all the numbers and the mine total prove safe or mined. Returns whether there were any.
    pub fn advance_by_count(&mut self, budget: &mut Budget) -> Result<bool> {
        let settled = self.settled_by_count(budget)?;
        for &(spot, is_mine) in &settled {
            self.settle(spot, is_mine);
        }
        Ok(!settled.is_empty())
    }
}

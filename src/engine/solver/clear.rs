//! Plays a layout by proof alone.

use super::position::Position;
use super::{Budget, Result};
use crate::engine::rules::{Layout, Square};

const STEPS_PER_SQUARE: usize = 6;

/// Opens `first` and then every square that can be proved safe, and returns where that ends.
/// If `first` is a mine, nothing opens.
///
/// The layout is used only to read the number on a square that has been proved safe.
pub fn clear(layout: &Layout, first: Square, budget: &mut Budget) -> Result<Position> {
    budget.spend(layout.grid().area())?;
    let mut position = Position::covered(layout.size());
    if !layout.is_mine(first) {
        position.clear_from(layout, first, budget)?;
    }
    Ok(position)
}

/// A square from which the layout needs no guess. The best kind of start is tried first.
pub fn start_without_guess(layout: &Layout, budget: &mut Budget) -> Result<Option<Square>> {
    let mut starts = layout.starts();
    starts.reverse();
    while let Some(start) = starts.pop() {
        budget.spend(STEPS_PER_SQUARE * layout.grid().area())?;
        let end = clear(layout, start, budget)?;
        if end.is_solved() {
            return Ok(Some(start));
        }
        // A square that this opened can lead no further than this did.
        starts.retain(|&other| !end.is_open(other));
    }
    Ok(None)
}

/// Clears a layout by one or two numbers. Wherever those stick, `unstick` settles what it can, and
/// returns whether that was anything. Returns whether the layout was cleared.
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
        // With no mine left, or no safe square, the counter alone says what the rest are.
        if [0, position.unknown_squares()].contains(&position.unknown_mines()?) {
            return Ok(true);
        }
        if !unstick(&mut position, budget)? {
            return Ok(false);
        }
    }
}

impl Position {
    /// Opens a square that is no mine, and then every square that can be proved safe.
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

    /// Opens what is known to be safe, and goes on for as long as one or two numbers settle anything.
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

    /// Settles all that is certain, and returns whether that was anything.
    pub fn advance_by_count(&mut self, budget: &mut Budget) -> Result<bool> {
        let settled = self.settled_by_count(budget)?;
        for &(spot, is_mine) in &settled {
            self.settle(spot, is_mine);
        }
        Ok(!settled.is_empty())
    }
}

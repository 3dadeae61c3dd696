//! Generates layouts that need no guess, but cannot be cleared by looking at only one or two numbers at a time.

use rand::{Rng, RngExt};

use super::no_guess::{NoBoardFound, no_guess};
use crate::engine::proof::{self, Goal, Method};
use crate::engine::rules::{Board, Cell, Layout, Size, Square};
use crate::engine::solver::{self, Budget, Position, Result};

/// A hard board must need one hard deduction (from three or more numbers) for every this many squares of its area.
const SQUARES_PER_PROOF: usize = 128;
/// The most hard deductions (from three or more numbers) that the generator demands of a board, however large.
const MAX_PROOFS: usize = 6;
/// The hard-board generator starts over after this many mine moves in a row that fail to make the layout harder.
const PATIENCE: u32 = 1000;
/// The limit on solver work for one hint's proof on a candidate hard board. A board that needs more is rejected.
const STEPS_PER_PROOF: usize = 3_000_000;

fn proofs_wanted(size: Size) -> usize {
    size.grid().area().div_ceil(SQUARES_PER_PROOF).min(MAX_PROOFS)
}

/// Generates a layout that needs no guess but does need hard deductions. Few random no-guess layouts do, so this takes
/// one and moves its mines one at a time, keeping each change that leaves it solvable and no easier.
pub fn hard(
    size: Size,
    first: Square,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> std::result::Result<Layout, NoBoardFound> {
    loop {
        let start = no_guess(size, first, rng, budget)?;
        if let Some(layout) = harden(start, first, rng, budget).map_err(|_| NoBoardFound(size))? {
            return Ok(layout);
        }
    }
}

fn harden(
    mut layout: Layout,
    first: Square,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Option<Layout>> {
    let (mut mines, mut safe): (Vec<Square>, Vec<Square>) =
        layout.grid().squares().filter(|at| !at.is_near(first)).partition(|&at| layout.is_mine(at));
    let wanted = proofs_wanted(layout.size());
    let (mut reached, mut idle) = (hard_proofs(&layout, first, budget)?, 0);
    while reached < Some(wanted) {
        if idle == PATIENCE || mines.is_empty() || safe.is_empty() {
            return Ok(None);
        }
        let (from, to) = (rng.random_range(0..mines.len()), rng.random_range(0..safe.len()));
        layout.swap(mines[from], safe[to]);
        let now = hard_proofs(&layout, first, budget)?;
        idle = if now > reached { 0 } else { idle + 1 };
        if now >= reached {
            std::mem::swap(&mut mines[from], &mut safe[to]);
            reached = now;
        } else {
            layout.swap(mines[from], safe[to]);
        }
    }
    Ok(can_be_drawn(&layout, first, budget)?.then_some(layout))
}

/// Measures the difficulty of `layout`: how many times a player who looks at only one or two numbers at once must get
/// stuck, in the best order of play. Returns `None` if the layout needs a guess.
fn hard_proofs(layout: &Layout, first: Square, budget: &mut Budget) -> Result<Option<usize>> {
    let mut count = 0;
    let is_cleared = solver::clear_with(layout, first, budget, |position, budget| {
        count += 1;
        position.advance_by_count(budget)
    })?;
    Ok(is_cleared.then_some(count))
}

/// Whether hints can guide a player through all of `layout` without ever resorting to a proof by listing cases.
fn can_be_drawn(layout: &Layout, first: Square, budget: &mut Budget) -> Result<bool> {
    solver::clear_with(layout, first, budget, |position, budget| {
        let board = board_of(position, layout);
        let odds = solver::odds(&board, budget)?;
        let proof = budget.lend(STEPS_PER_PROOF, |share| {
            proof::prove(&board, Some(&odds), Goal::SafeNear(first), share)
        });
        let Some(proof) = proof.ok().flatten().filter(|proof| proof.method < Method::Cases) else {
            return Ok(false);
        };
        for (square, _) in proof.settled().filter(|&(_, is_mine)| !is_mine) {
            position.assume(square, false);
        }
        Ok(true)
    })
}

fn board_of(position: &Position, layout: &Layout) -> Board {
    let mut board = Board::covered(layout.size());
    for square in layout.grid().squares().filter(|&square| position.is_open(square)) {
        board[square] = Cell::Open(layout.number(square));
    }
    board
}

#[cfg(test)]
mod tests;

//! Hints: which square to open next, and why.

use std::collections::BTreeSet;

use super::advice::{Advice, Mark, Remark};
use super::guess::{BestGuess, safest};
use super::pattern::Pattern;
use crate::engine::proof::{Goal, Proof, prove};
use crate::engine::rules::{Board, Cell, Square};
use crate::engine::solver::{self, Budget, Error, Odds, OddsMap, Position, Result};
use crate::engine::strategy::Plan;

/// The limit on solver work for finding a simple hint (from one or two numbers) when exact odds are too costly.
const LOCAL_STEPS: usize = 2_000_000;
/// The width and height, in squares, of the area that a partial hint outlines as containing a safe square.
const BLOCK: u8 = 4;

/// Returns the hint for a board with nothing open. `start` is the square that the game must start from, if any.
pub fn first_hint(board: &Board, start: Option<Square>) -> Advice {
    // Starting a few squares in from a corner wins most often. On boards smaller than Expert, start one closer.
    let way_in = if board.grid().area() < 400 { 3 } else { 4 };
    let square = start.or(board.grid().square(way_in, way_in)).unwrap_or(board.grid().middle());
    let is_flagged = board[square] == Cell::Flag;
    Advice::default().say(Remark::Start { square, is_flagged }).mark(square, Mark::Safe)
}

/// Returns a hint: a provably wrong flag, or else the safe square with the simplest proof, or else the best guess.
/// Returns `None` if only mines are left.
pub fn hint(board: &Board, near: Square, budget: &mut Budget) -> Result<Option<Advice>> {
    match search(board, near, budget)? {
        HintSource::Proof(advice) => Ok(Some(advice)),
        HintSource::Nothing(odds) => {
            let mut plan = Plan::new(Position::settled(board, &odds), budget)?;
            Ok(BestGuess::find(&mut plan, &odds, budget)?.map(|guess| advise_guess(board, guess)))
        }
    }
}

/// Returns a hint for the variant that moves mines to make an unavoidable guess safe. It proves a square safe if it
/// can, and otherwise suggests the lowest-risk square closest to `near`.
pub fn fair_hint(board: &Board, near: Square, budget: &mut Budget) -> Result<Option<Advice>> {
    let odds = match search(board, near, budget)? {
        HintSource::Proof(advice) => return Ok(Some(advice)),
        HintSource::Nothing(odds) => odds,
    };
    let nearest = safest(&odds).into_iter().min_by_key(|(square, _)| square.distance(near));
    Ok(nearest.map(|(square, _)| {
        let is_flagged = board[square] == Cell::Flag;
        Advice::of_a_guess().say(Remark::FreeGuess { square, is_flagged }).mark(square, Mark::Guess)
    }))
}

pub(super) enum HintSource {
    Proof(Advice),
    Nothing(OddsMap),
}

/// Returns a hint that proves a square safe, preferably close to `near`. If there is none, returns the mine odds.
pub(super) fn search(board: &Board, near: Square, budget: &mut Budget) -> Result<HintSource> {
    match solver::odds(board, budget) {
        Ok(odds) => Ok(proof_from(board, &odds, near, budget)?
            .map_or(HintSource::Nothing(odds), HintSource::Proof)),
        // One part of a large board may be too hard for exact odds while another part has a simple hint.
        Err(Error::TooHard) => {
            let proof = prove(board, None, Goal::SafeNear(near), &mut Budget::of(LOCAL_STEPS))?;
            Ok(HintSource::Proof(advise(board, proof.ok_or(Error::TooHard)?)))
        }
        Err(error) => Err(error),
    }
}

pub(super) fn proof_from(
    board: &Board,
    odds: &OddsMap,
    near: Square,
    budget: &mut Budget,
) -> Result<Option<Advice>> {
    let wrong_flags = board.showing(Cell::Flag).filter(|&flag| odds[flag] == Some(Odds::Safe));
    let goal = wrong_flags
        .min_by_key(|flag| flag.distance(near))
        .map_or(Goal::SafeNear(near), Goal::Settle);
    Ok(prove(board, Some(odds), goal, budget)?.map(|proof| advise(board, proof)))
}

pub(super) fn advise_guess(board: &Board, guess: BestGuess) -> Advice {
    let is_flagged = board[guess.square] == Cell::Flag;
    Advice::of_a_guess()
        .say(Remark::BestGuess { guess, is_flagged })
        .mark(guess.square, Mark::Guess)
}

/// Returns a partial hint that outlines a small area holding a safe square, or says that none is provably safe.
pub fn nudge(board: &Board, near: Square, budget: &mut Budget) -> Result<Option<Advice>> {
    let hint = match search(board, near, budget)? {
        HintSource::Proof(advice) => advice,
        HintSource::Nothing(_) => Advice::default(),
    };
    Ok(Some(nudge_toward(board, &hint)))
}

fn nudge_toward(board: &Board, hint: &Advice) -> Advice {
    let Some(safe) = hint.square_to_open() else {
        return Advice::of_a_guess().say(Remark::NothingProvable);
    };
    let grid = board.grid();
    let block = |at: u8, count: u8| {
        let last = count.min(at.div_ceil(BLOCK) * BLOCK);
        last.saturating_sub(BLOCK) + 1..=last
    };
    let (rows, cols) = (block(safe.row(), grid.rows()), block(safe.col(), grid.cols()));
    let area: BTreeSet<Square> =
        grid.squares().filter(|at| rows.contains(&at.row()) && cols.contains(&at.col())).collect();
    let remarks = area.first().zip(area.last()).map(|(&first, &last)| Remark::Area(first, last));
    Advice { method: hint.method, remarks: Vec::from_iter(remarks), area, ..Advice::default() }
}

fn advise(board: &Board, proof: Proof) -> Advice {
    let wrong_flag = (board[proof.answer] == Cell::Flag).then_some(Remark::WrongFlag(proof.answer));
    let remarks = [wrong_flag, Pattern::of(&proof).map(Remark::Pattern)];
    remarks.into_iter().flatten().fold(Advice::default(), Advice::say).prove(proof)
}

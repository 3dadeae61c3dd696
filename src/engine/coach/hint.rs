//! The next square to open, and why.

use super::advice::{Advice, Mark, Part, Remark};
use super::guess::{BestGuess, safest};
use super::pattern;
use crate::engine::proof::{Goal, Proof, prove, prove_by_supposing};
use crate::engine::rules::{Board, Cell, Square};
use crate::engine::solver::{self, Budget, Error, Odds, OddsMap, Position, Result};
use crate::engine::strategy::Plan;

/// Enough to find what one or two numbers prove on the largest board.
const LOCAL_STEPS: usize = 2_000_000;
/// A nudge points at a block of this side, from a fixed grid of them, so that its middle says nothing.
const BLOCK: u8 = 4;

/// The hint for a board with nothing open. `start` is its marked first square, if it has one.
pub fn first_hint(board: &Board, start: Option<Square>) -> Advice {
    // Starting a little way in from a corner wins most, and less far in below Expert's size.
    let way_in = if board.grid().area() < 400 { 3 } else { 4 };
    let square = start.or(board.grid().square(way_in, way_in)).unwrap_or(board.grid().middle());
    let is_flagged = board[square] == Cell::Flag;
    Advice::default().say(Remark::Start { square, is_flagged }).mark(square, Mark::Safe)
}

/// A flag that is provably wrong, or else the simplest safe square, or else the best guess. `None`
/// means that only mines are left.
pub fn hint(board: &Board, near: Square, budget: &mut Budget) -> Result<Option<Advice>> {
    match search(board, near, budget)? {
        HintSource::Proof(advice) => Ok(Some(advice)),
        HintSource::Nothing(odds) => {
            let mut plan = Plan::new(Position::settled(board, &odds), budget)?;
            Ok(BestGuess::find(&mut plan, &odds, budget)?.map(|guess| advise_guess(board, guess)))
        }
    }
}

/// The same in a fair game, where one guess is as good as another.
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

/// A hint that stops short of guessing.
pub(super) fn search(board: &Board, near: Square, budget: &mut Budget) -> Result<HintSource> {
    match solver::odds(board, budget) {
        Ok(odds) => Ok(proof_from(board, &odds, near, budget)?
            .map_or(HintSource::Nothing(odds), HintSource::Proof)),
        // One part of a large board may be too hard to weigh while another has a simple hint.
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

/// A hint that supposes, for the lesson on that.
pub fn by_supposing(board: &Board, budget: &mut Budget) -> Result<Option<Advice>> {
    let odds = solver::odds(board, budget)?;
    Ok(prove_by_supposing(board, &odds, budget)?.map(|proof| Advice::default().prove(proof)))
}

/// Where a hint would point, and no more.
pub fn nudge(board: &Board, near: Square, budget: &mut Budget) -> Result<Option<Advice>> {
    let hint = match search(board, near, budget)? {
        HintSource::Proof(advice) => advice,
        HintSource::Nothing(_) => Advice::default(),
    };
    Ok(Some(nudge_toward(board, &hint)))
}

pub(super) fn nudge_toward(board: &Board, hint: &Advice) -> Advice {
    let Some(safe) = hint.marked(Mark::Safe).next() else {
        return Advice::of_a_guess().say(Remark::NothingProvable);
    };
    let grid = board.grid();
    let block = |at: u8, count: u8| {
        let last = count.min(at.div_ceil(BLOCK) * BLOCK);
        last.saturating_sub(BLOCK) + 1..=last
    };
    let (rows, cols) = (block(safe.row(), grid.rows()), block(safe.col(), grid.cols()));
    let squares =
        grid.squares().filter(|at| rows.contains(&at.row()) && cols.contains(&at.col())).collect();
    let parts = vec![Part::Area { rows, cols, squares }];
    Advice { method: hint.method, parts, shown: Some(0), ..Advice::default() }
}

fn advise(board: &Board, proof: Proof) -> Advice {
    let last = proof.steps.last();
    let wrong_flag =
        last.and_then(|step| step.safe.iter().copied().find(|&at| board[at] == Cell::Flag));
    let pattern = pattern::of(board, &proof);
    let remarks = [wrong_flag.map(Remark::WrongFlag), pattern.map(Remark::Pattern)];
    remarks.into_iter().flatten().fold(Advice::default(), Advice::say).prove(proof)
}

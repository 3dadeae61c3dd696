//! Trying one's own mistakes again, with the answer withheld for as long as is useful.

use super::advice::Advice;
use super::hint::{nudge_toward, proof_from};
use super::review::Review;
use super::verdict::Verdict;
use crate::engine::proof::{Goal, prove};
use crate::engine::rules::{Board, Cell, Square};
use crate::engine::solver::{self, Budget, Odds, Result};

/// The last few, since one overlooked square makes every later guess needless too.
const MAX_FROM_A_GAME: usize = 3;
/// How many of a game's last mistakes are looked at.
const MAX_WEIGHED: usize = 12;
/// The hard mistakes of a huge board are passed over.
const STEPS_PER_GAME: usize = 1_500_000;

/// The steps, with their positions, at which a safe square was there to be found.
pub fn exercises(review: &Review, budget: &mut Budget) -> Vec<(u32, Board)> {
    budget.lend(STEPS_PER_GAME, |budget| search(review, budget)).unwrap_or_default()
}

fn search(review: &Review, budget: &mut Budget) -> Result<Vec<(u32, Board)>> {
    let mistakes = (0..review.steps.len())
        .rev()
        .filter(|&at| review.steps[at].verdict.is_some_and(Verdict::is_mistake));
    let (mut found, mut answers) = (Vec::new(), Vec::new());
    for before in mistakes.take(MAX_WEIGHED) {
        if found.len() == MAX_FROM_A_GAME {
            break;
        }
        let mut board = review.board_after(before);
        let odds = solver::odds(&board, budget)?;
        let safe: Vec<Square> = odds.holding(Some(Odds::Safe)).collect();
        if !safe.iter().all(|square| answers.contains(square)) {
            // Only flags that are proved stay, so that none can mislead.
            for flag in review
                .size
                .grid()
                .squares()
                .filter(|&at| odds[at].is_some_and(|odds| odds != Odds::Mine))
            {
                board[flag] = Cell::Covered;
            }
            found.push((u32::try_from(before + 1).unwrap_or(u32::MAX), board));
            answers.extend(safe);
        }
    }
    Ok(found)
}

/// What the coach makes of a try.
#[derive(Clone, Debug)]
pub enum Feedback {
    /// With the proof of the square that was chosen.
    Right(Advice),
    TryAgain,
    Nudge(Advice),
    Answer(Advice),
}

/// `tries` counts this one. With no square, the player has asked for the answer.
pub fn feedback(
    board: &Board,
    chosen: Option<Square>,
    tries: u8,
    budget: &mut Budget,
) -> Result<Feedback> {
    let (odds, near) = (solver::odds(board, budget)?, chosen.unwrap_or(board.grid().middle()));
    if chosen.is_some_and(|square| odds[square] == Some(Odds::Safe))
        && let Some(proof) = prove(board, Some(&odds), Goal::Settle(near), budget)?
    {
        return Ok(Feedback::Right(Advice::default().prove(proof)));
    }
    // From the middle, so that the nudge and the answer agree whatever was tried between them.
    let mut hint =
        || Ok(proof_from(board, &odds, board.grid().middle(), budget)?.unwrap_or_default());
    Ok(match (chosen, tries) {
        (Some(_), ..=1) => Feedback::TryAgain,
        (Some(_), 2) => Feedback::Nudge(nudge_toward(board, &hint()?)),
        _ => Feedback::Answer(hint()?),
    })
}

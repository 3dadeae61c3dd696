//! Turns a player's mistakes into exercises, and gives feedback that withholds the answer for the first few tries.

use super::advice::Advice;
use super::hint::{nudge_toward, proof_from};
use super::review::Review;
use crate::engine::proof::{Goal, prove};
use crate::engine::rules::{Board, Cell, Square};
use crate::engine::solver::{self, Budget, Odds, Result};

/// The most practice exercises made from one game's mistakes. Kept low, as one oversight can cause many mistakes.
const MAX_FROM_A_GAME: usize = 3;
/// How many of a game's last mistakes are considered for turning into practice exercises.
const MAX_WEIGHED: usize = 12;
/// The limit on solver work for turning one game's mistakes into exercises. A game that exceeds it gets no exercises.
const STEPS_PER_GAME: usize = 1_500_000;

/// Turns the game's last few mistakes into "find a safe square" exercises. Each is the mistake's number in the review
/// (counted from 1) and the board just before it.
pub fn exercises(review: &Review, budget: &mut Budget) -> Vec<(u32, Board)> {
    budget.lend(STEPS_PER_GAME, |budget| search(review, budget)).unwrap_or_default()
}

fn search(review: &Review, budget: &mut Budget) -> Result<Vec<(u32, Board)>> {
    let mistakes = (0..review.steps.len()).rev().filter(|&at| review.steps[at].is_mistake());
    let (mut found, mut answers) = (Vec::new(), Vec::new());
    for before in mistakes.take(MAX_WEIGHED) {
        if found.len() == MAX_FROM_A_GAME {
            break;
        }
        let mut board = review.board_after(before);
        let odds = solver::odds(&board, budget)?;
        let safe: Vec<Square> = odds.holding(Some(Odds::Safe)).collect();
        if !safe.iter().all(|square| answers.contains(square)) {
            // Remove every flag that is not a proven mine, so that no flag can mislead the player.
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

/// The coach's reply when a player, practising a position that they once misplayed, picks a square as safe.
#[derive(Clone, Debug)]
pub enum Feedback {
    /// The player picked a provably safe square in the exercise. The value explains the proof.
    Right(Advice),
    TryAgain,
    Nudge(Advice),
    Answer(Advice),
}

/// Responds to an attempt at an exercise. `tries` includes this attempt. A `chosen` of `None` asks for the answer.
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
    // Always search from the middle, so that the nudge and the answer point at the same square whatever was tried.
    let mut hint =
        || Ok(proof_from(board, &odds, board.grid().middle(), budget)?.unwrap_or_default());
    Ok(match (chosen, tries) {
        (Some(_), ..=1) => Feedback::TryAgain,
        (Some(_), 2) => Feedback::Nudge(nudge_toward(board, &hint()?)),
        _ => Feedback::Answer(hint()?),
    })
}

//! Picks the mistakes of a game that are worth trying again as puzzles.

use super::review::Review;
use crate::engine::rules::{Board, Cell, Square};
use crate::engine::solver::{self, Budget, Odds, Result};

/// The most puzzles made from one game's mistakes. Kept low, as one oversight can cause many mistakes.
const MAX_FROM_A_GAME: usize = 3;
/// How many of a game's last mistakes are considered for turning into puzzles.
const MAX_WEIGHED: usize = 12;
/// The limit on solver work for turning one game's mistakes into puzzles. A game that exceeds it gets no puzzles.
const STEPS_PER_GAME: usize = 1_500_000;

/// Turns the game's last few mistakes into "find a safe square" puzzles. Each is the mistake's number in the review
/// (counted from 1) and the board just before it.
pub fn mistakes(review: &Review, budget: &mut Budget) -> Vec<(u32, Board)> {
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

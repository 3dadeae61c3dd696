//! Choosing a guess.

use super::{Advice, Mark, Method};
use crate::rules::{Board, Cell, Square};
use crate::solver::{Budget, Odds, OddsMap, Position};

/// Risks that differ by less are the same risk, rounded differently.
const SAME_RISK: f64 = 1e-9;
/// How many equally safe squares are compared. Those with few unknown neighbours come first,
/// because a number that covers few squares settles them most often.
const MOST_COMPARED: usize = 24;

/// The squares that share the least risk, which is never that of a certain mine.
pub fn safest(odds: &OddsMap) -> Vec<(Square, Odds)> {
    let candidates = || {
        odds.iter()
            .filter_map(|(square, odds)| Some((square, odds.filter(|&odds| odds != Odds::Mine)?)))
    };
    let least = candidates().map(|(_, odds)| odds.probability()).fold(1.0, f64::min);
    candidates().filter(|(_, odds)| odds.probability() <= least + SAME_RISK).collect()
}

/// Of the safest squares, the one most likely to prove another safe. If the budget runs out, it
/// is the best of those that were compared.
pub fn best_guess(board: &Board, odds: &OddsMap, budget: &mut Budget) -> Option<(Square, Odds)> {
    let mut tied = safest(odds);
    if tied.len() < 2 {
        return tied.pop();
    }
    let mut position = Position::new(board);
    for square in odds.holding(Some(Odds::Mine)) {
        position.assume(square, true);
    }
    tied.sort_by_cached_key(|&(square, _)| position.unknown_around(square).count());
    let (mut best, mut best_chance) = (tied[0], 0.0);
    for candidate in tied.into_iter().take(MOST_COMPARED) {
        let Ok(chance) = position.chance_of_progress(candidate.0, budget) else { break };
        if chance > best_chance + SAME_RISK {
            best = candidate;
            best_chance = chance;
        }
    }
    Some(best)
}

pub fn advise(board: &Board, odds: &OddsMap, budget: &mut Budget) -> Option<Advice> {
    let (square, risk) = best_guess(board, odds, budget)?;
    let choice = match safest(odds).len() {
        1 => String::new(),
        tied => format!(
            " Of the {tied} squares at that risk, it is the likeliest to reveal something useful."
        ),
    };
    let flag = if board[square] == Cell::Flag { " Lift its flag first." } else { "" };
    let words = format!(
        "Nothing can be proved here, so you have to guess. The safest square is {square}, where the risk of a mine is {risk}.{choice}{flag}"
    );
    Some(Advice::about(square, Mark::Guess, Method::Guess, words))
}

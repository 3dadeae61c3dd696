//! The full analysis of one position: mine probabilities, a hint, the best guesses and the chance to win.

use super::advice::Advice;
use super::guess::{BestGuess, STEPS_TO_EXPLAIN, STEPS_TO_RATE};
use super::hint::{advise_guess, proof_from};
use crate::engine::rules::{Board, Cell, Square, SquareMap};
use crate::engine::solver::{self, Budget, Odds, OddsMap, Position, Result};
use crate::engine::strategy::Plan;

const MAX_RANKED: usize = 5;

#[derive(Clone, Debug)]
pub struct Analysis {
    pub odds: OddsMap,
    /// The hint for the position, or `None` if nothing is left to prove or to guess.
    pub advice: Option<Advice>,
    /// The best few guesses, best first. Empty if no guess is needed.
    pub guesses: Vec<RankedGuess>,
    /// The chance to win with perfect play, if the position could be searched exhaustively.
    pub win_chance: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct RankedGuess {
    pub square: Square,
    pub risk: Odds,
    /// This guess's chance to win, as a fraction of the best guess's chance.
    pub worth: f64,
}

impl Analysis {
    pub fn safe(&self) -> impl Iterator<Item = Square> {
        self.odds.holding(Some(Odds::Safe))
    }
}

pub fn analyse(board: &Board, budget: &mut Budget) -> Result<Analysis> {
    let odds = solver::odds(board, budget)?;
    let mut advice = proof_from(board, &odds, board.grid().middle(), budget)?;
    let mut plan = Plan::new(Position::settled(board, &odds), budget)?;
    let mut guesses = Vec::new();
    // If the user has marked a square as assumed safe, that is the square to open, so no guess is needed yet.
    if advice.is_none()
        && board.showing(Cell::Safe).next().is_none()
        && let Some(best) = BestGuess::find(&mut plan, &odds, budget)?
    {
        advice = Some(advise_guess(board, best));
        guesses.push(RankedGuess { square: best.square, risk: best.risk, worth: 1.0 });
        budget.lend(STEPS_TO_EXPLAIN, |budget| rank(&mut plan, &odds, &mut guesses, budget)).ok();
        guesses[1..].sort_by(|a, b| {
            b.worth.total_cmp(&a.worth).then(a.risk.probability().total_cmp(&b.risk.probability()))
        });
        guesses.truncate(MAX_RANKED);
    }
    let win_chance = budget.lend(STEPS_TO_RATE, |budget| plan.win_chance(budget)).ok().flatten();
    Ok(Analysis { odds, advice, guesses, win_chance })
}

/// Appends the runner-up guesses to `guesses`, which holds the best one, each with its relative chance to win.
fn rank(
    plan: &mut Plan,
    odds: &OddsMap,
    guesses: &mut Vec<RankedGuess>,
    budget: &mut Budget,
) -> Result<()> {
    let rivals =
        plan.contenders(MAX_RANKED, budget)?.into_iter().filter(|&at| at != guesses[0].square);
    let mut rivals: Vec<(Square, Odds)> = rivals.filter_map(|at| Some((at, odds[at]?))).collect();
    rivals.sort_by(|a, b| a.1.probability().total_cmp(&b.1.probability()));
    for (square, risk) in rivals {
        let worth = plan.rate(square, budget)?.map_or(0.0, |rating| rating.worth);
        guesses.push(RankedGuess { square, risk, worth });
    }
    Ok(())
}

/// Returns, for each covered square, the chance to win by opening it next and then playing perfectly. Returns `None` if
/// the position is too large to search exhaustively.
pub fn win_chances(
    board: &Board,
    odds: &OddsMap,
    budget: &mut Budget,
) -> Result<Option<SquareMap<Option<f64>>>> {
    let mut plan = Plan::new(Position::settled(board, odds), budget)?;
    let Some(best) = plan.win_chance(budget)? else { return Ok(None) };
    let mut chances = SquareMap::filled(board.grid(), None);
    for square in board.grid().squares().filter(|&square| board[square].number().is_none()) {
        chances[square] =
            Some(plan.rate(square, budget)?.map_or(0.0, |rating| rating.worth * best));
    }
    Ok(Some(chances))
}

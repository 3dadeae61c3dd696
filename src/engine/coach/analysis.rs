//! All that can be said about one position.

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
    /// What a hint would say. `None` if nothing is left to prove or to guess.
    pub advice: Option<Advice>,
    /// Where a guess is needed, the best few in order.
    pub guesses: Vec<RankedGuess>,
    /// With best play, if the game could be searched to its end.
    pub win_chance: Option<f64>,
}

#[derive(Clone, Copy, Debug)]
pub struct RankedGuess {
    pub square: Square,
    pub risk: Odds,
    /// How often it wins, as a share of how often the best does.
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
    // A square that is supposed to be safe is the one to open, so nothing has to be guessed yet.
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

/// Adds the rivals of the one guess that is there, safest first, for as long as the budget lasts.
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

/// The chance to win by opening each square now and playing best after, if the game can be searched
/// to its end. An open square has none.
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

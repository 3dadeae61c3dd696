//! Choosing a guess, and judging one.

use crate::engine::rules::{Board, Square, Variant};
use crate::engine::solver::{Budget, Odds, OddsMap, Position, Result};
use crate::engine::strategy::{self, Advantage, Plan};

/// A guess that wins this share as often as the best would be shown as 100%.
const AS_GOOD: f64 = 0.995;
/// Enough to search a position, and then to compare one other guess with the best.
pub(super) const STEPS_TO_RATE: usize = 36_000_000;
/// What may be spent on saying more about a guess, once the best one is known.
pub(super) const STEPS_TO_EXPLAIN: usize = 12_000_000;

/// The squares that share the least risk, which is never that of a certain mine.
pub fn safest(odds: &OddsMap) -> Vec<(Square, Odds)> {
    let candidates = || {
        odds.iter()
            .filter_map(|(square, odds)| Some((square, odds.filter(|&odds| odds != Odds::Mine)?)))
    };
    let least = candidates().map(|(_, odds)| odds.probability()).fold(1.0, f64::min);
    candidates().filter(|(_, odds)| odds.probability() <= least + Odds::ROUNDING).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BestGuess {
    pub square: Square,
    pub risk: Odds,
    /// The least risk on the board.
    pub least_risk: Odds,
    /// How many squares have that risk.
    pub ties: usize,
    /// Why it beats the safest, if it is riskier and that could be worked out.
    pub reason: Option<Advantage>,
    /// With best play, if that is known.
    pub win_chance: Option<f64>,
}

impl BestGuess {
    /// `None` if only mines are left.
    pub(super) fn find(
        plan: &mut Plan,
        odds: &OddsMap,
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        let safest = safest(odds);
        let Some((square, &(_, least_risk))) = plan.best(budget)?.zip(safest.first()) else {
            return Ok(None);
        };
        let risk = odds[square].unwrap_or(least_risk);
        let mut guess =
            Self { square, risk, least_risk, ties: safest.len(), reason: None, win_chance: None };
        if !guess.is_safest() {
            guess.reason = budget.lend(STEPS_TO_EXPLAIN, |budget| plan.reason(budget)).ok();
        }
        guess.win_chance =
            budget.lend(STEPS_TO_EXPLAIN, |budget| plan.win_chance(budget)).ok().flatten();
        Ok(Some(guess))
    }

    pub fn is_safest(self) -> bool {
        self.risk.probability() <= self.least_risk.probability() + Odds::ROUNDING
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// Nothing was provably safe.
    Forced,
    /// Something was, but it could never have helped with this square.
    Unavoidable,
    /// It was forced or a lasting 50/50, in a fair game, which made it safe.
    Spared,
    /// Another square was provably safe, or this one was provably a mine.
    Needless,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// The square that was opened, or the riskiest of a chord's.
    pub square: Square,
    pub risk: Odds,
    pub need: Need,
    /// The best move that is known, which is `square` itself if none was better.
    pub best: Square,
    pub best_risk: Odds,
    /// How often a forced guess wins, as a share of how often the best does, once it has been rated.
    pub worth: Option<f64>,
}

impl Guess {
    /// `None` if the square was safe. Until it is rated, the best guess is taken to be the safest.
    pub(super) fn judge(
        board: &Board,
        odds: &OddsMap,
        square: Square,
        variant: Variant,
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        let Some(risk) = odds[square].filter(|&risk| risk != Odds::Safe) else { return Ok(None) };
        let nearest = safest(odds).into_iter().min_by_key(|(other, _)| other.distance(square));
        let (best, best_risk) = nearest.unwrap_or((square, risk));
        let guess = Self { square, risk, need: Need::Needless, best, best_risk, worth: None };
        Ok(Some(match (risk, best_risk) {
            // Whether it was spared is for the caller to say, who knows how the move came out.
            _ if variant.moves_mines() => guess,
            (Odds::Risk(_), Odds::Risk(_)) => Self { need: Need::Forced, ..guess },
            (Odds::Risk(_), _)
                if strategy::is_unavoidable(&Position::settled(board, odds), square, budget)? =>
            {
                Self { need: Need::Unavoidable, best: square, best_risk: risk, ..guess }
            }
            _ => guess,
        }))
    }

    /// For one in a fair game that did not lose.
    pub(super) fn spared(self) -> Self {
        Self { need: Need::Spared, best: self.square, best_risk: self.risk, ..self }
    }

    /// Sets it against the guess that wins most, if there was no safe square.
    pub(super) fn rated(self, board: &Board, odds: &OddsMap, budget: &mut Budget) -> Result<Self> {
        if self.best_risk == Odds::Safe || matches!(self.need, Need::Unavoidable | Need::Spared) {
            return Ok(self);
        }
        let mut plan = Plan::new(Position::settled(board, odds), budget)?;
        let (best, worth) = match plan.rate(self.square, budget)? {
            Some(rating) if rating.worth > AS_GOOD => (self.square, Some(1.0)),
            Some(rating) => (rating.best, Some(rating.worth)),
            None => (plan.best(budget)?.unwrap_or(self.best), None),
        };
        Ok(Self { best, best_risk: odds[best].unwrap_or(self.risk), worth, ..self })
    }

    pub fn is_forced(self) -> bool {
        self.need != Need::Needless
    }

    /// The share of the chance to win that choosing it kept, as far as that is known.
    pub fn skill(self) -> f64 {
        if self.is_forced() { self.worth.unwrap_or(1.0) } else { 1.0 - self.risk.probability() }
    }
}

//! Chooses the guess to recommend, and judges the guesses that a player made.

use crate::engine::rules::{Board, Square, Variant};
use crate::engine::solver::{Budget, Odds, OddsMap, Position, Result};
use crate::engine::strategy::{self, Advantage, Plan};

/// A guess counts as equal to the best one if its win chance exceeds this fraction of the best's (it rounds to 100%).
const AS_GOOD: f64 = 0.995;
/// The limit on solver work for comparing one guess's chance to win with that of the best guess.
pub(super) const STEPS_TO_RATE: usize = 36_000_000;
/// The limit on solver work for finding why the best guess is best, and again for finding its chance to win.
pub(super) const STEPS_TO_EXPLAIN: usize = 12_000_000;

/// Returns the squares that tie for the lowest risk, with their odds. Certain mines are never included.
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
    /// The lowest mine probability of any covered square on the board.
    pub least_risk: Odds,
    /// How many squares share the lowest mine probability on the board.
    pub ties: usize,
    /// Why this guess is better than the safest square. `None` if it is the safest, or the solver hit its work limit.
    pub reason: Option<Advantage>,
    /// The chance to win the game from here with perfect play. `None` if the position is too large to search.
    pub win_chance: Option<f64>,
}

impl BestGuess {
    /// Returns the guess that wins most often, or `None` if only mines are left.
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
    /// The player had to guess, because no square was provably safe.
    Forced,
    /// Another square was provably safe, but this one would have had to be guessed sooner or later, as in a 50/50.
    Unavoidable,
    /// The player could not avoid the guess, so the game made it safe. Only the `Fair` variant does this.
    Spared,
    /// The guess was a mistake: another square was provably safe, or the opened one was provably a mine.
    Needless,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// The square that was opened. For a chord, which opens several squares, it is the riskiest of them.
    pub square: Square,
    pub risk: Odds,
    pub need: Need,
    /// The best square found to open instead of this guess, or the guessed square if none was better.
    pub best: Square,
    pub best_risk: Odds,
    /// This guess's chance to win, as a fraction of the best guess's chance. `None` unless it has been rated.
    pub worth: Option<f64>,
}

impl Guess {
    /// Judges whether the player had to guess when they opened `square`. Returns `None` if it was provably safe.
    pub(super) fn judge(
        board: &Board,
        odds: &OddsMap,
        square: Square,
        variant: Variant,
        budget: &mut Budget,
    ) -> Result<Option<Self>> {
        // `best` is only the nearest of the safest squares here. `Self::rated` finds the one that wins most often.
        let Some(risk) = odds[square].filter(|&risk| risk != Odds::Safe) else { return Ok(None) };
        let nearest = safest(odds).into_iter().min_by_key(|(other, _)| other.distance(square));
        let (best, best_risk) = nearest.unwrap_or((square, risk));
        let guess = Self { square, risk, need: Need::Needless, best, best_risk, worth: None };
        Ok(Some(match (risk, best_risk) {
            // In a fair game the caller decides on `Need::Spared`, because only the caller knows if the move lost.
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

    /// Records that the game made this guess safe by moving mines, as the `Fair` variant does for unavoidable guesses.
    pub(super) fn spared(self) -> Self {
        Self { need: Need::Spared, best: self.square, best_risk: self.risk, ..self }
    }

    /// Finds the guess that wins most often, and records it and this guess's chance to win relative to it. Changes
    /// nothing if a square was provably safe, or if the game made this guess safe by moving mines.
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

    /// Scores the guess from 0 to 1. A needless guess scores its chance to be safe. Any other scores its chance to win
    /// divided by the best guess's, or 1 if that is unknown.
    pub fn skill(self) -> f64 {
        if self.is_forced() { self.worth.unwrap_or(1.0) } else { 1.0 - self.risk.probability() }
    }
}

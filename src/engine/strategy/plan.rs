//! Finds the best guess in a position, and rates any other guess against it.

use super::advantage::Advantage;
use super::endgame::{Endgame, MAX_SQUARES};
use super::fifty_fifty::is_in_lasting;
use super::look_ahead::LookAhead;
use super::parts::{Parts, cut_off};
use crate::engine::rules::Square;
use crate::engine::solver::{Budget, Error, Odds, Position, Result, Weight};

/// The most mine arrangements for which the best guess is found by exhaustive search. Larger searches rarely finish.
const MAX_ARRANGEMENTS: f64 = 5000.0;
/// The most solver steps that one exhaustive search for the best guess may take.
const ENDGAME_STEPS: usize = 20_000_000;
const LOOK_AHEAD_STEPS: usize = 6_000_000;

/// How a guess compares with the best guess in the same independent area of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub best: Square,
    /// The rated guess's chance to win, as a fraction of the best guess's chance.
    pub worth: f64,
}

/// How far the search for the best guess has got in one independent area of the board, and what it found.
#[derive(Default)]
enum PartOutcome {
    #[default]
    NotBegun,
    Exact {
        endgame: Box<Endgame>,
        best: Square,
        chance: f64,
    },
    TooLarge,
    Estimate(Box<LookAhead>),
}

/// The search for the best guess in a position. If the caller's limit on solver work is too low, its methods return an
/// error rather than a worse answer.
pub struct Plan {
    parts: Parts,
    searches: Vec<PartOutcome>,
}

impl Plan {
    /// Sets up the search for the best guess. Every certain square must already be marked as known in `position`. If a
    /// safe square is still unopened, use the result only for chances to win, not to choose a guess.
    pub fn new(position: Position, budget: &mut Budget) -> Result<Self> {
        let parts = Parts::of(position, budget)?;
        Ok(Self { searches: parts.squares.iter().map(|_| PartOutcome::default()).collect(), parts })
    }

    /// Returns the best guess, or `None` if only mines are left. An isolated region comes first: it has to be guessed
    /// eventually, and if that guess loses, the rest need not be played.
    pub fn best(&mut self, budget: &mut Budget) -> Result<Option<Square>> {
        (!self.searches.is_empty()).then(|| self.best_in(0, budget)).transpose()
    }

    /// Explains why the best guess wins more often than the safest square. Call it only if that guess is riskier.
    pub fn reason(&mut self, budget: &mut Budget) -> Result<Advantage> {
        let (best, alone) = (self.best_in(0, budget)?, self.parts.alone(0));
        let is_apart = self.parts.cut_off > 0 && self.searches.len() > 1;
        match &mut self.searches[0] {
            PartOutcome::Estimate(look_ahead) if !is_apart => look_ahead.reason(budget),
            _ if is_in_lasting(&alone, best, alone.arrangements(budget)?.count(), budget)? => {
                Ok(Advantage::FiftyFifty)
            }
            PartOutcome::Exact { endgame, chance, .. } if !is_apart => {
                let mut safest_chance = 0f64;
                for safest in endgame.safest(budget)? {
                    safest_chance = safest_chance.max(endgame.chance_from(safest, budget)?);
                }
                Ok(Advantage::WinsMore { safest_worth: safest_chance / *chance })
            }
            _ => Ok(Advantage::CutOff),
        }
    }

    /// Returns the chance to win with perfect play, or `None` if the position is too large to search exhaustively.
    pub fn win_chance(&mut self, budget: &mut Budget) -> Result<Option<f64>> {
        let mut all = 1.0;
        // The last part is the likeliest to be too large.
        for index in (0..self.searches.len()).rev() {
            self.search_exactly(index, budget)?;
            let PartOutcome::Exact { chance, .. } = self.searches[index] else { return Ok(None) };
            all *= chance;
        }
        Ok(Some(all))
    }

    /// Compares guessing `square` with the best guess in the same independent area. Returns `None` for a certain mine.
    pub fn rate(&mut self, square: Square, budget: &mut Budget) -> Result<Option<Rating>> {
        let Some(index) = self.parts.index_of(square) else { return Ok(None) };
        let best = self.best_in(index, budget)?;
        let worth = match &mut self.searches[index] {
            PartOutcome::Exact { endgame, chance, .. } => {
                endgame.chance_from(square, budget)? / *chance
            }
            PartOutcome::Estimate(look_ahead) if square != best => {
                look_ahead.worth(square, budget)?
            }
            _ => 1.0,
        };
        Ok(Some(Rating { best, worth }))
    }

    /// Returns the guesses worth ranking, from the board's first and last independent areas: all the squares of an area
    /// that was searched exhaustively, and the `most` best-scoring squares of one that was too large.
    pub fn contenders(&mut self, most: usize, budget: &mut Budget) -> Result<Vec<Square>> {
        let (mut all, count) = (Vec::new(), self.searches.len());
        for index in (0..count).filter(|&index| index == 0 || index == count - 1) {
            self.best_in(index, budget)?;
            match &self.searches[index] {
                PartOutcome::Exact { endgame, .. } => all.extend(endgame.squares()),
                PartOutcome::Estimate(look_ahead) => {
                    all.extend(look_ahead.ranked().iter().take(most));
                }
                PartOutcome::NotBegun | PartOutcome::TooLarge => {}
            }
        }
        Ok(all)
    }

    fn best_in(&mut self, index: usize, budget: &mut Budget) -> Result<Square> {
        self.search_exactly(index, budget)?;
        if let PartOutcome::TooLarge = self.searches[index] {
            let (position, squares) = (self.parts.alone(index), &self.parts.squares[index]);
            // Add the cost of counting the arrangements once, however high, to the look-ahead's step limit.
            let before = budget.steps_left();
            position.arrangements(budget)?;
            let steps = LOOK_AHEAD_STEPS + before - budget.steps_left();
            let look_ahead =
                budget.lend(steps, |budget| LookAhead::new(position, squares, budget))?;
            budget.spend(1)?;
            self.searches[index] = PartOutcome::Estimate(Box::new(look_ahead));
        }
        match &self.searches[index] {
            PartOutcome::Exact { best, .. } => Ok(*best),
            PartOutcome::Estimate(look_ahead) => Ok(look_ahead.ranked()[0]),
            PartOutcome::NotBegun | PartOutcome::TooLarge => Err(Error::TooHard),
        }
    }

    fn search_exactly(&mut self, index: usize, budget: &mut Budget) -> Result<()> {
        if !matches!(self.searches[index], PartOutcome::NotBegun) {
            return Ok(());
        }
        let (position, squares) = (self.parts.alone(index), &self.parts.squares[index]);
        let mut found = None;
        if squares.len() <= MAX_SQUARES {
            let arrangements = position.arrangements(budget)?;
            if arrangements.count().share_of(Weight::ONE) < MAX_ARRANGEMENTS {
                found = budget.lend(ENDGAME_STEPS, |budget| {
                    let mut endgame =
                        Endgame::new(&position, &arrangements, squares.clone(), budget).ok()?;
                    let (best, chance) = endgame.best(budget).ok()?;
                    Some(PartOutcome::Exact { endgame: Box::new(endgame), best, chance })
                });
            }
        }
        // Fail if the caller's budget ran out. Only the search's own limits may mark a part as too large.
        budget.spend(1)?;
        self.searches[index] = found.unwrap_or(PartOutcome::TooLarge);
        Ok(())
    }
}

/// Whether `square` is in a region or 50/50 that must be guessed eventually, so that no safe square elsewhere could
/// help. Every certain square must already be marked as known in `position`.
pub fn is_unavoidable(position: &Position, square: Square, budget: &mut Budget) -> Result<bool> {
    let arrangements = position.arrangements(budget)?;
    Ok(cut_off(position, &arrangements).iter().any(|region| region.contains(&square))
        || is_in_lasting(position, square, arrangements.count(), budget)?)
}

/// Whether `square` is in a 50/50 that no number can ever resolve. A pair that may hold no mine at all does not count.
/// Every certain square must already be marked as known in `position`.
pub fn is_fifty_fifty(position: &Position, square: Square, budget: &mut Budget) -> Result<bool> {
    let arrangements = position.arrangements(budget)?;
    let is_even = |(at, odds): (Square, Odds)| {
        at == square && (odds.probability() - 0.5).abs() < Odds::ROUNDING
    };
    Ok(arrangements.odds().any(is_even)
        && is_in_lasting(position, square, arrangements.count(), budget)?)
}

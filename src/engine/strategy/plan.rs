//! The best guess in a position, and how any other compares with it.

use super::advantage::Advantage;
use super::endgame::{Endgame, MAX_SQUARES};
use super::fifty_fifty::is_in_lasting;
use super::look_ahead::LookAhead;
use super::parts::{Parts, cut_off};
use crate::engine::rules::Square;
use crate::engine::solver::{Budget, Error, Odds, Position, Result, Weight};

/// Most endgames of this size are searched within [`ENDGAME_STEPS`], and few that are larger.
const MAX_ARRANGEMENTS: f64 = 5000.0;
/// What each search may spend. They are fixed so that a guess depends on the position alone.
const ENDGAME_STEPS: usize = 20_000_000;
const LOOK_AHEAD_STEPS: usize = 6_000_000;

/// How a guess compares with the best one in its part of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub best: Square,
    /// How often it wins, as a share of how often the best does.
    pub worth: f64,
}

/// What has been found out about one part.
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

/// Each part is searched when it is first asked about. Every method fails rather than give an
/// answer that a larger budget would change.
pub struct Plan {
    parts: Parts,
    searches: Vec<PartOutcome>,
}

impl Plan {
    /// All that is certain must be settled in `position`. Only the chances to win may be asked for
    /// while it has a safe square to open.
    pub fn new(position: Position, budget: &mut Budget) -> Result<Self> {
        let parts = Parts::of(position, budget)?;
        Ok(Self { searches: parts.squares.iter().map(|_| PartOutcome::default()).collect(), parts })
    }

    /// `None` if only mines are left. A region that is cut off comes first: it has to be guessed
    /// some time, and if that loses, the rest need not be played.
    pub fn best(&mut self, budget: &mut Budget) -> Result<Option<Square>> {
        (!self.searches.is_empty()).then(|| self.best_in(0, budget)).transpose()
    }

    /// Why [`Self::best`] is better than the safest square, given that it is riskier.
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

    /// The chance to win with best play, if every part can be searched to its end.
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

    /// A certain mine has no rating.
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

    /// The squares that may be among the best, in the first part and in the last.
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
            // Weighing the position once is allowed for, however much that costs.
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
        // Only running out of its own steps makes a part too large.
        budget.spend(1)?;
        self.searches[index] = found.unwrap_or(PartOutcome::TooLarge);
        Ok(())
    }
}

/// Whether `square` is among some that must be guessed sooner or later, so that no safe square
/// elsewhere could help. All that is certain must be settled in `position`.
pub fn is_unavoidable(position: &Position, square: Square, budget: &mut Budget) -> Result<bool> {
    let arrangements = position.arrangements(budget)?;
    Ok(cut_off(position, &arrangements).iter().any(|region| region.contains(&square))
        || is_in_lasting(position, square, arrangements.count(), budget)?)
}

/// Whether `square` is in a 50/50 that no number will ever settle, on the same terms. A pair that
/// may hold no mine at all is not one.
pub fn is_fifty_fifty(position: &Position, square: Square, budget: &mut Budget) -> Result<bool> {
    let arrangements = position.arrangements(budget)?;
    let is_even = |(at, odds): (Square, Odds)| {
        at == square && (odds.probability() - 0.5).abs() < Odds::ROUNDING
    };
    Ok(arrangements.odds().any(is_even)
        && is_in_lasting(position, square, arrangements.count(), budget)?)
}

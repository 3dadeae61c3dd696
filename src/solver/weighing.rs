//! Exact probabilities: the regions, the squares far from any number, and the mine total.

use super::odds::{Odds, OddsMap};
use super::position::{Knowledge, Position, Spot};
use super::region::Frontier;
use super::sweep::Sweep;
use super::tally::Tally;
use super::weight::Weight;
use super::{Budget, Error, Result};
use crate::rules::{Board, Cell, SquareMap};

const STEPS_PER_KEPT_WEIGHT: usize = 20;

/// The odds on every square that is not open.
pub fn odds(board: &Board, budget: &mut Budget) -> Result<OddsMap> {
    budget.spend(8 * board.grid().area())?;
    let mut position = Position::new(board);
    position.settle_locally();
    let mut by_spot = vec![None; position.spots().len()];
    for (spot, odds) in position.weigh(budget)?.odds {
        by_spot[spot] = Some(odds);
    }
    let mut all = SquareMap::filled(board.grid(), None);
    for square in board.grid().squares().filter(|&square| !matches!(board[square], Cell::Open(_))) {
        all[square] = match position.is_mine(square) {
            Some(is_mine) => Some(if is_mine { Odds::Mine } else { Odds::Safe }),
            None => by_spot[position.spot(square)],
        };
    }
    Ok(all)
}

pub(super) struct Weighing {
    /// The odds on every unknown square.
    pub odds: Vec<(Spot, Odds)>,
    /// The number of arrangements, divided by the ways to put `far_mines` in `far` squares.
    scaled: Weight,
    far: usize,
    far_mines: usize,
}

impl Weighing {
    pub fn arrangements(&self) -> Weight {
        (0..self.far_mines)
            .fold(self.scaled, |ways, placed| ways * Weight::ratio(self.far - placed, placed + 1))
    }
}

impl Position {
    pub(super) fn weigh(&self, budget: &mut Budget) -> Result<Weighing> {
        budget.spend(self.spots().len())?;
        let mut frontier = Frontier::new(self);
        let mut tallies = Vec::new();
        for spot in self.spots().filter(|&spot| self.state(spot).knowledge == Knowledge::Open) {
            let state = self.state(spot);
            if !(0..=state.room).contains(&state.missing) {
                return Err(Error::Impossible);
            }
            if state.is_clue() && !frontier.has_seen(spot) {
                let sweep = Sweep::new(frontier.region(self, spot, budget)?, budget)?;
                tallies.push(Tally::new(sweep, budget)?);
            }
        }
        let is_far = |&spot: &Spot| {
            self.state(spot).knowledge == Knowledge::Unknown && !frontier.has_seen(spot)
        };
        let far: Vec<Spot> = self.spots().filter(is_far).collect();
        let least: usize = tallies.iter().map(Tally::least).sum();
        let spare = self.unknown_mines()?.checked_sub(least).ok_or(Error::Impossible)?;

        // From here on, index `n` stands for `n` more mines than the least.
        let mut earlier = Vec::with_capacity(tallies.len());
        let mut together = vec![Weight::ONE];
        for tally in &tallies {
            budget
                .spend(together.len() * (STEPS_PER_KEPT_WEIGHT + 2 * tally.arrangements().len()))?;
            let with_this = convolve(&together, tally.arrangements());
            earlier.push(std::mem::replace(&mut together, with_this));
        }
        let mut later = far_arrangements(far.len(), spare, together.len());
        let (scaled, far_odds) = far_odds(far.len(), spare, &together, &later)?;

        let mut odds = Vec::with_capacity(self.unknown_squares());
        odds.extend(far.iter().map(|&spot| (spot, far_odds)));
        for (tally, earlier) in tallies.iter().zip(earlier).rev() {
            for (group, group_odds) in tally.odds(&correlate(&later, &earlier)) {
                odds.extend(self.members(group.corner, group.block).map(|spot| (spot, group_odds)));
            }
            later = correlate(&later, tally.arrangements());
        }
        Ok(Weighing { odds, scaled, far: far.len(), far_mines: spare.min(far.len()) })
    }

    /// The squares that the count of mines left settles, and whether each is a mine.
    pub(super) fn settled_by_count(&self, budget: &mut Budget) -> Result<Vec<(Spot, bool)>> {
        let certain = |(spot, odds): (Spot, Odds)| Some((spot, odds.is_mine()?));
        Ok(self.weigh(budget)?.odds.into_iter().filter_map(certain).collect())
    }
}

/// For each `n` below `length`, the ways to put `spare - n` mines in the far squares. The first that is
/// possible counts as one, since the odds need only ratios.
fn far_arrangements(far: usize, spare: usize, length: usize) -> Vec<Weight> {
    let mut weights = vec![Weight::ZERO; length];
    let mut ways = Weight::ONE;
    for (weight, mines) in
        weights.iter_mut().zip((0..=spare).rev()).filter(|&(_, mines)| mines <= far)
    {
        *weight = ways;
        ways = ways * Weight::ratio(mines, far - mines + 1);
    }
    weights
}

/// The weight of all arrangements, and the odds on each far square.
fn far_odds(
    far: usize,
    spare: usize,
    regions: &[Weight],
    far_ways: &[Weight],
) -> Result<(Weight, Odds)> {
    let (mut all, mut mined, mut clear) = (Weight::ZERO, Weight::ZERO, Weight::ZERO);
    for ((&in_regions, &in_far), mines) in regions.iter().zip(far_ways).zip((0..=spare).rev()) {
        let ways = in_regions * in_far;
        all += ways;
        mined += ways * Weight::of(mines);
        clear += ways * Weight::of(far.saturating_sub(mines));
    }
    if all.is_zero() { Err(Error::Impossible) } else { Ok((all, Odds::of(mined, clear))) }
}

/// The ways to reach each total with two independent parts.
fn convolve(first: &[Weight], second: &[Weight]) -> Vec<Weight> {
    let mut totals = vec![Weight::ZERO; first.len() + second.len() - 1];
    for (offset, &ways) in first.iter().enumerate() {
        for (total, &other) in totals[offset..].iter_mut().zip(second) {
            *total += ways * other;
        }
    }
    totals
}

/// Given the ways to finish from each total, the ways to finish from each total before `part`.
fn correlate(finishing: &[Weight], part: &[Weight]) -> Vec<Weight> {
    let through =
        |totals: &[Weight]| totals.iter().zip(part).map(|(&rest, &ways)| rest * ways).sum();
    finishing.windows(part.len()).map(through).collect()
}

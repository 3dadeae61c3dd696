//! Exact mine probabilities, from the regions next to numbers, the "far" squares next to none, and the mine total.

use super::odds::{Odds, OddsMap};
use super::position::{Knowledge, Position, Spot};
use super::region::Frontier;
use super::sweep::Sweep;
use super::tally::Tally;
use super::weight::Weight;
use super::{Budget, Error, Result};
use crate::engine::rules::{Board, Cell, Square, SquareMap};

const STEPS_PER_KEPT_WEIGHT: usize = 20;

/// Returns the mine probability of every square that is not open and not marked as an assumed mine or safe square.
pub fn odds(board: &Board, budget: &mut Budget) -> Result<OddsMap> {
    budget.spend(8 * board.grid().area())?;
    let mut position = Position::new(board);
    position.settle_locally();
    let mut by_spot = vec![None; position.spots().len()];
    for (spot, odds) in position.arrangements(budget)?.odds_by_spot() {
        by_spot[spot] = Some(odds);
    }
    let mut all = SquareMap::filled(board.grid(), None);
    for square in board
        .grid()
        .squares()
        .filter(|&square| !matches!(board[square], Cell::Open(_) | Cell::Mine | Cell::Safe))
    {
        all[square] = match position.is_mine(square) {
            Some(is_mine) => Some(if is_mine { Odds::Mine } else { Odds::Safe }),
            None => by_spot[position.spot(square)],
        };
    }
    Ok(all)
}

/// The set of all ways to place the remaining mines in a position's unknown squares. All are equally likely.
pub struct Arrangements<'a> {
    pub(super) position: &'a Position,
    frontier: Frontier,
    pub(super) regions: Vec<Tally>,
    /// `filled[r][n]` counts the ways for the first `r` independent regions to hold `n` mines above their minimum.
    pub(super) filled: Vec<Vec<Weight>>,
    /// How many mines remain to be placed once the squares next to numbers hold the fewest that those numbers allow.
    pub(super) spare: usize,
    /// Entry `n` is proportional to the ways to fill the squares that touch no number, given that the squares next to
    /// numbers hold `n` mines more than their minimum.
    pub(super) far_ways: Vec<Weight>,
    far_count: usize,
    far_odds: Odds,
    /// The number of mine arrangements, divided by a constant, so it is meaningful only in ratios.
    scaled: Weight,
}

impl Position {
    /// Splits the position into independent regions and counts the mine arrangements of each, ignoring the mine total.
    pub(super) fn regions(&self, budget: &mut Budget) -> Result<(Frontier, Vec<Tally>)> {
        budget.spend(self.spots().len())?;
        let mut frontier = Frontier::new(self);
        let mut regions = Vec::new();
        for spot in self.spots().filter(|&spot| self.state(spot).knowledge == Knowledge::Open) {
            let state = self.state(spot);
            if !state.can_be_met() {
                return Err(Error::Impossible);
            }
            if state.is_clue() && !frontier.has_seen(spot) {
                let sweep = Sweep::new(frontier.region(self, spot, budget)?, budget)?;
                regions.push(Tally::new(sweep, budget)?);
            }
        }
        Ok((frontier, regions))
    }

    /// Returns the number of unknown squares that are in none of `regions`, and so touch no number.
    pub(super) fn far_count(&self, regions: &[Tally]) -> usize {
        let groups = regions.iter().flat_map(Tally::groups);
        self.unknown_squares() - groups.map(|group| usize::from(group.size)).sum::<usize>()
    }

    pub fn arrangements(&self, budget: &mut Budget) -> Result<Arrangements<'_>> {
        let (frontier, regions) = self.regions(budget)?;
        let far_count = self.far_count(&regions);
        let least: usize = regions.iter().map(Tally::least).sum();
        let spare = self.unknown_mines()?.checked_sub(least).ok_or(Error::Impossible)?;

        let mut filled = Vec::with_capacity(regions.len() + 1);
        let mut together = vec![Weight::ONE];
        for region in &regions {
            let counts = region.arrangements();
            budget.spend(together.len() * (STEPS_PER_KEPT_WEIGHT + 2 * counts.len()))?;
            let with_this = convolve(&together, counts);
            filled.push(std::mem::replace(&mut together, with_this));
        }
        let far_ways = far_arrangements(far_count, spare, together.len());
        let (scaled, far_odds) = far_odds(far_count, spare, &together, &far_ways)?;
        filled.push(together);
        Ok(Arrangements {
            position: self,
            frontier,
            regions,
            filled,
            spare,
            far_ways,
            far_count,
            far_odds,
            scaled,
        })
    }

    /// Returns the squares that are certain given all the numbers and the mine total, each with whether it is a mine.
    pub(super) fn settled_by_count(&self, budget: &mut Budget) -> Result<Vec<(Spot, bool)>> {
        let certain = |(spot, odds): (Spot, Odds)| Some((spot, odds.is_mine()?));
        Ok(self.arrangements(budget)?.odds_by_spot().filter_map(certain).collect())
    }
}

impl Arrangements<'_> {
    pub fn count(&self) -> Weight {
        let placings = 0..self.spare.min(self.far_count);
        placings.fold(self.scaled, |ways, placed| {
            ways * Weight::ratio(self.far_count - placed, placed + 1)
        })
    }

    /// Returns the mine probability of every unknown square.
    pub fn odds(&self) -> impl Iterator<Item = (Square, Odds)> {
        self.by_square(self.odds_by_spot())
    }

    /// Returns the mine probability of each unknown square that touches a number.
    pub fn near_odds(&self) -> impl Iterator<Item = (Square, Odds)> {
        self.by_square(self.near_odds_by_spot().into_iter())
    }

    /// Returns the mine probability shared by all unknown squares that touch no number, or `None` if there are none.
    pub fn far_odds(&self) -> Option<Odds> {
        (self.far_count > 0).then_some(self.far_odds)
    }

    /// Returns the sorted squares of each region (unknown squares linked by numbers) whose numbers fix its mine count.
    pub fn regions_of_fixed_count(&self) -> impl Iterator<Item = Vec<Square>> {
        let fixed = self.regions.iter().filter(|region| region.arrangements().len() == 1);
        fixed.map(|region| {
            let spots =
                region.groups().flat_map(|group| self.position.members(group.corner, group.block));
            let mut squares: Vec<Square> = self.position.squares(spots).collect();
            squares.sort_unstable();
            squares
        })
    }

    pub(super) fn far_spots(&self) -> impl Iterator<Item = Spot> {
        self.position.spots().filter(|&spot| {
            self.position.state(spot).knowledge == Knowledge::Unknown
                && !self.frontier.has_seen(spot)
        })
    }

    fn odds_by_spot(&self) -> impl Iterator<Item = (Spot, Odds)> {
        self.far_spots().map(|spot| (spot, self.far_odds)).chain(self.near_odds_by_spot())
    }

    fn near_odds_by_spot(&self) -> Vec<(Spot, Odds)> {
        let mut odds = Vec::with_capacity(self.position.unknown_squares() - self.far_count);
        let mut later = self.far_ways.clone();
        for (region, earlier) in self.regions.iter().zip(&self.filled).rev() {
            for (group, group_odds) in region.odds(&correlate(&later, earlier)) {
                let members = self.position.members(group.corner, group.block);
                odds.extend(members.map(|spot| (spot, group_odds)));
            }
            later = correlate(&later, region.arrangements());
        }
        odds
    }

    fn by_square(
        &self,
        odds: impl Iterator<Item = (Spot, Odds)>,
    ) -> impl Iterator<Item = (Square, Odds)> {
        odds.filter_map(|(spot, odds)| Some((self.position.square(spot)?, odds)))
    }
}

/// Returns, for each `n` below `length`, the number of ways to put `spare - n` mines in the `far` squares that touch no
/// number. The results are scaled so that the first nonzero one is 1, since probabilities need only ratios.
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

/// Returns the board's arrangement count, up to a constant factor, and the mine odds of a square touching no number.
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

/// Given two independent areas' arrangement counts, indexed by number of mines, returns the counts for both together.
fn convolve(first: &[Weight], second: &[Weight]) -> Vec<Weight> {
    let mut totals = vec![Weight::ZERO; first.len() + second.len() - 1];
    for (offset, &ways) in first.iter().enumerate() {
        for (total, &other) in totals[offset..].iter_mut().zip(second) {
            *total += ways * other;
        }
    }
    totals
}

/// Folds one area into a table of ways to finish the board. `finishing[n]` counts the ways once `n` mines above the
/// minimum are placed, and `part[k]` the area's ways to hold `k` of them. The result counts both together.
fn correlate(finishing: &[Weight], part: &[Weight]) -> Vec<Weight> {
    // Entry `n` of `finishing`, and of the result, counts the ways to finish the board once `n` spare mines are placed.
    let through =
        |totals: &[Weight]| totals.iter().zip(part).map(|(&rest, &ways)| rest * ways).sum();
    finishing.windows(part.len()).map(through).collect()
}

//! Lists the mine arrangements, or samples one at random, by walking back through the tables that counted them.
//!
//! Each choice on the way back comes with the number of arrangements that make it. Listing follows every choice whose
//! count is not zero, so it meets no dead end. Sampling picks a choice in proportion to its count.

use std::iter::zip;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::position::Spot;
use super::tally::{Tally, Trace};
use super::weighing::Arrangements;
use super::weight::Weight;
use crate::engine::rules::Square;

/// A subset of a list of squares, as a bitset: bit `n` stands for the square at index `n`.
pub type Subset = u128;

impl Arrangements<'_> {
    /// Returns every mine arrangement as a bitset over `squares`, which must hold every unknown square and at most 128.
    /// The work is proportional to [`Self::count`], so the caller must check that first.
    pub fn list(&self, squares: &[Square]) -> Vec<Subset> {
        let mut bits = vec![0; self.position.spots().len()];
        for (index, &square) in squares.iter().enumerate() {
            bits[self.position.spot(square)] = 1 << index;
        }
        let far: Subset = self.far_spots().map(|spot| bits[spot]).sum();
        let mut listing = Listing { arrangements: self, bits, found: Vec::new() };
        for (taken, _) in self.totals() {
            for_each_subset(far, self.spare - taken, 0, &mut |mines| {
                listing.fill_regions(self.regions.len(), taken, mines);
            });
        }
        listing.found
    }

    /// Picks an arrangement uniformly at random, and returns the unknown squares that are mines in it.
    pub fn sample(&self, rng: &mut impl Rng) -> Vec<Square> {
        let mut mines = Vec::new();
        let mut place = |mut spots: Vec<Spot>, count, rng: &mut _| {
            mines.extend_from_slice(spots.partial_shuffle(rng, count).0);
        };
        let mut taken = pick(self.totals(), rng).unwrap_or_default();
        place(self.far_spots().collect(), self.spare - taken, rng);
        for (index, region) in self.regions.iter().enumerate().rev() {
            let share = pick(self.shares(index, taken), rng).unwrap_or_default();
            taken -= share;
            let mut trace = region.trace(share);
            while let Some(group) = region.group_before(trace)
                && let Some((count, before)) = pick(region.retrace(trace), rng)
            {
                place(self.position.members(group.corner, group.block).collect(), count, rng);
                trace = before;
            }
        }
        self.position.squares(mines).collect()
    }

    /// Returns each possible number of mines above their minimum that the squares next to numbers can hold in total,
    /// with its relative likelihood.
    fn totals(&self) -> impl Iterator<Item = (usize, Weight)> + Clone {
        possible(zip(&self.filled[self.regions.len()], &self.far_ways).map(|(&a, &b)| a * b))
    }

    /// Returns each number of mines above its minimum that the `region`th independent area of the board can hold, with
    /// its relative likelihood, given that areas `0..=region` together hold `taken` mines above their minimum.
    fn shares(&self, region: usize, taken: usize) -> impl Iterator<Item = (usize, Weight)> + Clone {
        let earlier = (0..=taken).rev().map(move |rest| self.filled[region].get(rest));
        let both = zip(self.regions[region].arrangements(), earlier);
        possible(both.map(|(&own, earlier)| earlier.map_or(Weight::ZERO, |&ways| own * ways)))
    }
}

struct Listing<'a> {
    arrangements: &'a Arrangements<'a>,
    /// A lookup table from a square's index in the padded board to its bit in the mine bitsets being listed.
    bits: Vec<Subset>,
    found: Vec<Subset>,
}

impl Listing<'_> {
    /// Adds to `self.found` every mine arrangement that completes `mines` by filling the first `count` independent
    /// regions of the board with `taken` more mines than the fewest that they can hold.
    fn fill_regions(&mut self, count: usize, taken: usize, mines: Subset) {
        let Some(last) = count.checked_sub(1) else { return self.found.push(mines) };
        let region = &self.arrangements.regions[last];
        for (share, _) in self.arrangements.shares(last, taken) {
            self.fill_groups(region, region.trace(share), mines, &mut |listing, mines| {
                listing.fill_regions(last, taken - share, mines);
            });
        }
    }

    fn fill_groups(
        &mut self,
        region: &Tally,
        trace: Trace,
        mines: Subset,
        then: &mut dyn FnMut(&mut Self, Subset),
    ) {
        let Some(group) = region.group_before(trace) else { return then(self, mines) };
        let members = self.arrangements.position.members(group.corner, group.block);
        let squares = members.map(|spot| self.bits[spot]).sum();
        for ((count, before), _) in region.retrace(trace) {
            for_each_subset(squares, count, mines, &mut |mines| {
                self.fill_groups(region, before, mines, then);
            });
        }
    }
}

/// Calls `visit` with each bitset formed by adding exactly `count` of the bits in `squares` to `chosen`.
fn for_each_subset(
    mut squares: Subset,
    count: usize,
    chosen: Subset,
    visit: &mut dyn FnMut(Subset),
) {
    if count == 0 {
        return visit(chosen);
    }
    while squares.count_ones() as usize >= count {
        let first = 1 << squares.trailing_zeros();
        squares -= first;
        for_each_subset(squares, count - 1, chosen | first, visit);
    }
}

fn possible(
    weights: impl Iterator<Item = Weight> + Clone,
) -> impl Iterator<Item = (usize, Weight)> + Clone {
    weights.enumerate().filter(|(_, weight)| !weight.is_zero())
}

fn pick<T>(choices: impl Iterator<Item = (T, Weight)> + Clone, rng: &mut impl Rng) -> Option<T> {
    let all: Weight = choices.clone().map(|(_, weight)| weight).sum();
    let (mut left, mut picked): (f64, _) = (rng.random(), None);
    for (choice, weight) in choices {
        picked = Some(choice);
        left -= weight.share_of(all);
        if left < 0.0 {
            break;
        }
    }
    picked
}

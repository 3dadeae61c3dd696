//! Groups mine arrangements that differ only by 50/50s into families. No number tells a family's members apart, so at
//! most one of them can be won. That gives the endgame search a far tighter upper bound than counting survivors does.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::engine::solver::Subset;

/// A possible 50/50 as bitsets: either `first` or `second` is all mines, and opening a square in `guards` tells which.
#[derive(Clone, Copy)]
pub struct Sides {
    pub first: Subset,
    pub second: Subset,
    pub guards: Subset,
}

impl Sides {
    pub fn squares(self) -> Subset {
        self.first | self.second
    }

    fn can_swap(self, mines: Subset) -> bool {
        self.guards & !mines == 0 && [self.first, self.second].contains(&(mines & self.squares()))
    }
}

pub struct Twins {
    /// For each mine arrangement, an id that it shares with the arrangements that differ from it only by 50/50s.
    families: Vec<usize>,
    /// Lets [`Self::count`] skip duplicates: for each class of indistinguishable arrangements, the last call to see it.
    met_in: Vec<u32>,
    counts: u32,
}

impl Twins {
    pub fn new(arrangements: &[Subset], swaps: &[Sides]) -> Self {
        // Keep only disjoint swaps, because overlapping ones could link arrangements that a number can tell apart.
        let mut swaps = swaps.to_vec();
        swaps.sort_by_cached_key(|swap| {
            Reverse(arrangements.iter().filter(|&&mines| swap.can_swap(mines)).count())
        });
        let mut used = 0;
        swaps.retain(|swap| {
            let is_apart = swap.squares() & used == 0;
            used |= if is_apart { swap.squares() } else { 0 };
            is_apart
        });

        let mut known = FxHashMap::default();
        let family = |&mines: &Subset| {
            let possible = swaps.iter().filter(|swap| swap.can_swap(mines));
            let all_on_first = possible.fold(mines, |all, swap| all & !swap.second | swap.first);
            let next = known.len();
            *known.entry(all_on_first).or_insert(next)
        };
        let families = arrangements.iter().map(family).collect();
        Self { families, met_in: vec![0; known.len()], counts: 0 }
    }

    /// Counts the mine arrangements whose indices are in `set`, treating those that differ only by 50/50s as one.
    pub fn count(&mut self, set: impl IntoIterator<Item = u16>) -> usize {
        self.counts += 1;
        let is_new = |&index: &u16| {
            let met_in = &mut self.met_in[self.families[usize::from(index)]];
            std::mem::replace(met_in, self.counts) != self.counts
        };
        set.into_iter().filter(is_new).count()
    }
}

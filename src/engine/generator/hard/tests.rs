use std::collections::{BTreeMap, BTreeSet};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;
use crate::engine::rules::Level;

/// A reference solver that shares no code with the real one. `known` says whether each solved square is a mine.
struct Plain<'a> {
    layout: &'a Layout,
    known: BTreeMap<Square, bool>,
}

/// A constraint: a set of unknown squares, and the number of mines among them.
type Need = (BTreeSet<Square>, usize);

impl Plain<'_> {
    fn need(&self, squares: impl Iterator<Item = Square>) -> Need {
        let unknown: BTreeSet<Square> = squares.filter(|at| !self.known.contains_key(at)).collect();
        // This equals the open number, or the mine total, minus the known mines, so it reveals no secret.
        let mines = unknown.iter().filter(|&&at| self.layout.is_mine(at)).count();
        (unknown, mines)
    }

    fn numbers(&self) -> Vec<Need> {
        let open = self.known.iter().filter(|(_, is_mine)| !**is_mine);
        let needs = open.map(|(&at, _)| self.need(self.layout.grid().neighbours(at)));
        needs.filter(|(squares, _)| !squares.is_empty()).collect()
    }

    fn learn(&mut self, found: &[(Square, bool)]) -> bool {
        assert!(found.iter().all(|&(at, is_mine)| self.layout.is_mine(at) == is_mine));
        self.known.extend(found.iter().copied());
        !found.is_empty()
    }

    fn by_two_numbers(&self) -> Vec<(Square, bool)> {
        let (mut needs, mut found) = (self.numbers(), Vec::new());
        needs.push(Need::default());
        for (more, most) in &needs {
            for (fewer, _) in needs
                .iter()
                .filter(|(fewer, least)| *most == least + more.difference(fewer).count())
            {
                found.extend(more.difference(fewer).map(|&at| (at, true)));
                found.extend(fewer.difference(more).map(|&at| (at, false)));
            }
        }
        found
    }

    /// Returns each unknown square that is the same in every arrangement of the mines, with whether it is a mine.
    fn by_trial(&self) -> Vec<(Square, bool)> {
        let (needs, (unknown, mines)) = (self.numbers(), self.need(self.layout.grid().squares()));
        let mut counts = Counts::from([(0, BTreeSet::new())]);
        let mut far = unknown.clone();
        while let Some(&start) = far.iter().find(|at| needs.iter().any(|need| need.0.contains(at)))
        {
            let region = region_of(start, &needs);
            far.retain(|at| !region.contains(at));
            let mut ways = Counts::new();
            fill(&region, &needs, &mut BTreeMap::new(), &mut ways);
            counts = together(&counts, &ways);
        }
        let far_ways = (0..=far.len()).map(|count| {
            let both = far.iter().flat_map(|&at| [(at, true), (at, false)]);
            (
                count,
                both.filter(|&(_, is_mine)| count != if is_mine { 0 } else { far.len() }).collect(),
            )
        });
        let possible = &together(&counts, &far_ways.collect())[&mines];
        possible
            .iter()
            .copied()
            .filter(|&(at, is_mine)| !possible.contains(&(at, !is_mine)))
            .collect()
    }

    /// Returns how often deductions from two numbers got stuck while clearing `layout`, or `None` if it needs a guess.
    fn clear(layout: &Layout, first: Square) -> Option<usize> {
        let (mut plain, mut stuck) = (Plain { layout, known: [(first, false)].into() }, 0);
        loop {
            while plain.learn(&plain.by_two_numbers()) {}
            if plain.known.values().filter(|is_mine| !**is_mine).count()
                == layout.size().safe_squares()
            {
                return Some(stuck);
            }
            stuck += 1;
            plain.learn(&plain.by_trial()).then_some(())?;
        }
    }
}

/// Maps a number of mines to the `(square, is_mine)` pairs that occur in some arrangement with that many mines.
type Counts = BTreeMap<usize, BTreeSet<(Square, bool)>>;

fn together(first: &Counts, second: &Counts) -> Counts {
    let mut both = Counts::new();
    for (count, squares) in first {
        for (more, others) in second {
            both.entry(count + more).or_default().extend(squares.union(others));
        }
    }
    both
}

fn region_of(start: Square, needs: &[Need]) -> Vec<Square> {
    let (mut region, mut next) = (vec![start], 0);
    while let Some(&at) = region.get(next) {
        for near in needs.iter().filter(|need| need.0.contains(&at)).flat_map(|need| &need.0) {
            if !region.contains(near) {
                region.push(*near);
            }
        }
        next += 1;
    }
    region
}

fn fill(rest: &[Square], needs: &[Need], tried: &mut BTreeMap<Square, bool>, ways: &mut Counts) {
    let Some((&at, rest)) = rest.split_first() else {
        let mines = tried.values().filter(|is_mine| **is_mine).count();
        return ways.entry(mines).or_default().extend(tried.clone());
    };
    for is_mine in [false, true] {
        tried.insert(at, is_mine);
        let can_be_met = |(squares, mines): &Need| {
            let count =
                |wanted| squares.iter().filter(|near| tried.get(near) == Some(&wanted)).count();
            (count(true)..=squares.len() - count(false)).contains(mines)
        };
        if needs.iter().filter(|need| need.0.contains(&at)).all(can_be_met) {
            fill(rest, needs, tried, ways);
        }
    }
    tried.remove(&at);
}

fn deal(size: Size, first: Square, seed: u64, steps: usize) -> Option<Layout> {
    hard(size, first, &mut Xoshiro256PlusPlus::seed_from_u64(seed), &mut Budget::of(steps)).ok()
}

#[test]
fn another_solver_clears_each_but_two_numbers_stick_often_enough() {
    let custom = Size::parse("12", "12", "30").unwrap();
    let sizes = Level::ALL.map(Level::size).into_iter().chain([custom]);
    for (size, (least, boards)) in sizes.zip([(1, 40), (2, 10), (4, 3), (2, 5)]) {
        for (seed, first) in (0..boards).zip(size.grid().squares().step_by(2)) {
            let layout = deal(size, first, seed, Budget::FULL).unwrap();
            assert_eq!((layout.size(), layout.number(first)), (size, 0));
            assert!(Plain::clear(&layout, first) >= Some(least), "{size:?} {seed}");
        }
    }
}

#[test]
fn a_layout_with_an_endless_proof_is_passed_over_for_another() {
    let size = Level::Expert.size();
    assert!(deal(size, size.grid().middle(), 52, Budget::FULL).is_some());
}

#[test]
fn a_size_that_cannot_be_hard_is_refused() {
    for (rows, cols, mines) in [("1", "9", "1"), ("4", "4", "7")] {
        let size = Size::parse(rows, cols, mines).unwrap();
        assert_eq!(deal(size, size.grid().middle(), 1, 500_000), None);
    }
}

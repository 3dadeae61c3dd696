//! Bounds that overlapping numbers put on a clue's squares, such as "at least one mine here" or "at most two".
//!
//! A maximum of mines is a minimum of safe squares, so both kinds of bound are handled as minimums.

use super::step::{Bound, Clue, Group, Link};
use crate::engine::rules::Square;
use crate::engine::solver::Budget;

/// The most solver steps to spend on one search for "at least/at most n mines" facts that contradict a number.
const STEPS_PER_SEARCH: usize = 10_000;

/// A contradiction: the clue that cannot be satisfied, and whether it has too many mines (or else too few).
pub type Broken = (Clue, bool);

/// Facts of the form "these squares hold at least n mines" (or all of the form "at most"), each about some of the
/// squares around one number or, for the mine total, on the whole board.
pub struct Bounds<'a> {
    whole: &'a Group,
    bound: Bound,
    links: Vec<Link>,
}

impl<'a> Bounds<'a> {
    /// Returns, for each of `groups`, the minimum and the maximum mine counts that the others force on parts of it.
    pub fn all(groups: &'a [Group]) -> Vec<Self> {
        let both =
            |whole| [Bound::AtLeast, Bound::AtMost].map(|bound| Self::new(whole, bound, groups));
        groups.iter().flat_map(both).collect()
    }

    fn new(whole: &'a Group, bound: Bound, all: &[Group]) -> Self {
        let within = |other: &Group| {
            let is_shared = |at: &Square| whole.clue.covers(*at);
            let outside = other.squares.iter().filter(|at| !is_shared(at)).count();
            let mines = if bound == Bound::AtLeast {
                other.mines.checked_sub(outside)?
            } else {
                other.mines
            };
            let squares = other.squares.iter().copied().filter(is_shared).collect();
            let group = Group { clue: other.clue, squares, mines };
            (taken(&group, bound) > 0).then_some(Link { group, bound: Some(bound) })
        };
        let others = all.iter().filter(|other| ![whole.clue, Clue::Count].contains(&other.clue));
        Self { whole, bound, links: others.filter_map(within).collect() }
    }

    /// Finds the fewest of these "at least/at most n mines" facts, and no more than `most`, that together contradict
    /// the mine count of `self.whole`. Returns those facts and the contradiction.
    pub fn overfilled(&self, most: usize, budget: &mut Budget) -> Option<(Vec<Link>, Broken)> {
        let wanted = taken(self.whole, self.bound) + 1;
        let links = budget.lend(STEPS_PER_SEARCH, |budget| {
            (1..=most).find_map(|most| self.extend(Vec::new(), &self.links, wanted, most, budget))
        });
        Some((links?, (self.whole.clue, self.bound == Bound::AtLeast)))
    }

    /// Finds one "at least/at most n mines" fact that proves the remaining squares of `self.whole` all safe or all
    /// mines. Returns that fact and those squares.
    pub fn filled(&self) -> Option<(Link, Group)> {
        let Group { clue, squares, .. } = self.whole;
        let link = self.links.iter().find(|Link { group, .. }| {
            taken(group, self.bound) == taken(self.whole, self.bound)
                && group.squares.len() < squares.len()
        })?;
        let squares: Vec<Square> =
            squares.iter().copied().filter(|at| !link.group.squares.contains(at)).collect();
        let mines = if self.bound == Bound::AtLeast { 0 } else { squares.len() };
        Some((link.clone(), Group { clue: *clue, squares, mines }))
    }

    fn extend(
        &self,
        chosen: Vec<Link>,
        untried: &[Link],
        wanted: usize,
        more: usize,
        budget: &mut Budget,
    ) -> Option<Vec<Link>> {
        if wanted == 0 {
            return Some(chosen);
        }
        budget.spend(20 + 4 * untried.len()).ok()?;
        let largest = untried.iter().map(|link| taken(&link.group, self.bound)).max()?;
        (0..untried.len()).filter(|_| largest * more >= wanted).find_map(|at| {
            let Link { group, .. } = &untried[at];
            if chosen
                .iter()
                .flat_map(|link| &link.group.squares)
                .any(|at| group.squares.contains(at))
            {
                return None;
            }
            let chosen = [&chosen, &untried[at..=at]].concat();
            let wanted = wanted.saturating_sub(taken(group, self.bound));
            self.extend(chosen, &untried[at + 1..], wanted, more - 1, budget)
        })
    }
}

/// Returns how many of `group`'s squares are mines if `bound` is `AtLeast`, or how many are safe if it is `AtMost`.
fn taken(group: &Group, bound: Bound) -> usize {
    match bound {
        Bound::AtLeast => group.mines,
        Bound::AtMost => group.squares.len().saturating_sub(group.mines),
    }
}

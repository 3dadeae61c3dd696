//! Bounds that overlapping numbers put on a clue's squares, such as "at least one mine here" or "at most two".
//!
//! A maximum of mines is a minimum of safe squares, so both kinds of bound are handled as minimums.

use super::step::{Bound, Clue, Group, Link};
use crate::engine::rules::Square;
use crate::engine::solver::Budget;

/// The limit on solver work for one search for "at least/at most n mines here" facts that contradict a number.
const STEPS_PER_SEARCH: usize = 10_000;

/// A contradiction: the number (or mine total) that cannot be met, and whether it has too many mines or else too few.
pub type Broken = (Clue, bool);

/// What overlapping numbers imply about the unknown squares around one number (or on the whole board): a list of lower
/// bounds, or of upper bounds, on the mines in subsets of those squares.
pub struct Bounds<'a> {
    whole: &'a Group,
    bound: Bound,
    links: Vec<Link>,
}

impl<'a> Bounds<'a> {
    /// For each number's unknown neighbours in `groups`, returns the lower bounds and the upper bounds that overlapping
    /// numbers put on the mines in parts of them.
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

    /// Looks for a contradiction: the fewest of these bounds, up to `most`, that together force too many or too few
    /// mines on the number (or mine total) that they concern. Returns those bounds and the contradiction.
    pub fn overfilled(&self, most: usize, budget: &mut Budget) -> Option<(Vec<Link>, Broken)> {
        let wanted = taken(self.whole, self.bound) + 1;
        let links = budget.lend(STEPS_PER_SEARCH, |budget| {
            (1..=most).find_map(|most| self.extend(Vec::new(), &self.links, wanted, most, budget))
        });
        Some((links?, (self.whole.clue, self.bound == Bound::AtLeast)))
    }

    /// Finds a bound, such as "at least one mine in these two squares", that makes the rest of a number's unknown
    /// squares all safe or all mines. Returns that bound and those squares.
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

/// Restates a limit on mines as a minimum: of mines among `group`'s squares for `AtLeast`, of safe ones for `AtMost`.
fn taken(group: &Group, bound: Bound) -> usize {
    match bound {
        Bound::AtLeast => group.mines,
        Bound::AtMost => group.squares.len().saturating_sub(group.mines),
    }
}

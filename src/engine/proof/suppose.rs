//! Proof by contradiction: assumes the opposite of the claim, and follows the clues until one cannot be satisfied.

use std::collections::{BTreeMap, VecDeque};

use super::bounds::{Bounds, Broken};
use super::scene::Scene;
use super::step::{Clue, Deduction, Group, Link, Step};
use crate::engine::rules::Square;
use crate::engine::solver::{Budget, Result};

/// The most clues (numbers or the mine total) in a proof by contradiction. A person cannot follow a longer chain.
const MAX_CLUES: usize = 9;
/// The most times that one proof by contradiction may make an inference from two numbers instead of one.
const MAX_DETOURS: usize = 3;
const STEPS_PER_CLUE: usize = 60;

/// Tries to prove `square` a mine or safe, as `is_mine` says, by showing that the opposite leads to a contradiction.
/// The contradiction may combine up to `most_bounds` facts of the form "at least/at most n mines in these squares".
pub fn refute(
    scene: &Scene,
    (square, is_mine): (Square, bool),
    most_bounds: usize,
    budget: &mut Budget,
) -> Result<Option<Step>> {
    let mut trail =
        Trail { scene, supposed: BTreeMap::new(), waiting: VecDeque::new(), links: Vec::new() };
    trail.suppose(square, !is_mine);
    let Some((broken, has_too_many)) = trail.run(most_bounds, budget)? else { return Ok(None) };
    let trail = only_needed(trail.links, (broken, has_too_many));
    let argument = Deduction::Suppose { square, is_mine: !is_mine, trail, broken, has_too_many };
    let (safe, mines) = if is_mine { (vec![], vec![square]) } else { (vec![square], vec![]) };
    let step = Step { argument, safe, mines };
    Ok((step.clues().len() <= MAX_CLUES).then_some(step))
}

struct Trail<'a> {
    scene: &'a Scene<'a>,
    supposed: BTreeMap<Square, bool>,
    /// The numbers to re-examine after an assumption. It is first in, first out, to find the nearest contradiction.
    waiting: VecDeque<Clue>,
    links: Vec<Link>,
}

impl Trail<'_> {
    fn run(&mut self, most_bounds: usize, budget: &mut Budget) -> Result<Option<Broken>> {
        for _ in 0..=MAX_DETOURS {
            let broken = self.follow(budget)?;
            if broken.is_some() || most_bounds == 0 {
                return Ok(broken);
            }
            let mut groups = Vec::new();
            let numbers = self.scene.shown.clues().filter_map(|at| self.scene.number(at));
            for clue in numbers.chain([Clue::Count]) {
                groups
                    .extend(self.rest(clue, budget)?.ok().filter(|rest| !rest.squares.is_empty()));
            }
            budget.spend(8 * groups.len() * groups.len())?;
            let all = Bounds::all(&groups);
            let overfilled = all.iter().filter_map(|bounds| bounds.overfilled(most_bounds, budget));
            if let Some((links, broken)) = overfilled.min_by_key(|(links, _)| links.len()) {
                self.links.extend(links);
                return Ok(Some(broken));
            }
            let Some((link, rest)) = all.iter().find_map(Bounds::filled) else { break };
            self.links.push(link);
            self.force(rest);
        }
        Ok(None)
    }

    /// Propagates an assumption through single numbers and the mine total. Returns the contradiction, if one arises.
    fn follow(&mut self, budget: &mut Budget) -> Result<Option<Broken>> {
        loop {
            // The board's mine count is checked last, because it is the hardest clue for a player to see.
            let clue = self.waiting.pop_front().unwrap_or(Clue::Count);
            match self.rest(clue, budget)? {
                Err(broken) => return Ok(Some(broken)),
                Ok(group) if !group.squares.is_empty() && group.is_settled() => self.force(group),
                Ok(_) if clue == Clue::Count => return Ok(None),
                Ok(_) => {}
            }
        }
    }

    /// Returns the unknown squares and mines left to `clue` under the current assumptions, or else the contradiction.
    fn rest(&self, clue: Clue, budget: &mut Budget) -> Result<std::result::Result<Group, Broken>> {
        let Group { mut squares, mines: needed, .. } = self.scene.group(clue);
        budget.spend(STEPS_PER_CLUE + 4 * squares.len())?;
        let placed = squares.iter().filter(|at| self.supposed.get(at) == Some(&true)).count();
        squares.retain(|at| !self.supposed.contains_key(at));
        let mines = needed.checked_sub(placed).filter(|&mines| mines <= squares.len());
        Ok(mines.map(|mines| Group { clue, squares, mines }).ok_or((clue, placed > needed)))
    }

    fn force(&mut self, group: Group) {
        group.squares.iter().for_each(|&square| self.suppose(square, group.mines > 0));
        self.links.push(Link { group, bound: None });
    }

    fn suppose(&mut self, square: Square, is_mine: bool) {
        self.supposed.insert(square, is_mine);
        self.waiting.extend(self.scene.numbers_around(square));
    }
}

/// Trims a proof by contradiction to those inferences in `links` that its final contradiction, `broken`, depends on.
fn only_needed(links: Vec<Link>, broken: Broken) -> Vec<Link> {
    // A clue with all its mines relies only on those mines, and one short of squares only on its safe squares.
    let mut leaning = vec![broken];
    let (mut needed, mut is_served_needed) = (Vec::new(), true);
    for Link { mut group, bound } in links.into_iter().rev() {
        if bound.is_none() {
            let are_mines = group.mines > 0;
            group.squares.retain(|&square| {
                leaning.iter().any(|&(clue, on_mines)| on_mines == are_mines && clue.covers(square))
            });
            group.mines = if are_mines { group.squares.len() } else { 0 };
            is_served_needed = !group.squares.is_empty();
            leaning.extend(is_served_needed.then_some((group.clue, !are_mines)));
        } else if is_served_needed {
            leaning.extend([(group.clue, true), (group.clue, false)]);
        }
        needed.extend(is_served_needed.then_some(Link { group, bound }));
    }
    needed.reverse();
    needed
}

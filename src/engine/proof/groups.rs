//! Finds proof steps that compare one set of clues (a "side") with another.
//!
//! The difference between the two sides' mine counts equals the mines in squares that only the first side covers, minus
//! the mines in squares that only the second covers. If the former squares are all mines and the latter all safe, the
//! difference is at its maximum, which proves those squares.
//!
//! So the search never counts mines. It picks a square that only one side covers and that the solver does not know to
//! be a mine (first side) or safe (second side), and tries each number that would add it to the other side too.

use std::collections::BTreeSet;

use super::scene::Scene;
use super::step::{Clue, Deduction, Group, Step};
use crate::engine::rules::{Square, SquareMap};
use crate::engine::solver::{Budget, Result};

const STEPS_PER_GROUP: usize = 40;

pub struct GroupSearch<'a> {
    scene: &'a Scene<'a>,
    /// The two sets of numbers whose mine counts are subtracted in a proof step. The step succeeds if the squares that
    /// only the first set touches are all mines, and those that only the second touches are all safe.
    sides: [Vec<Group>; 2],
    /// For each square, how many numbers touch it in each of the two sets of numbers being compared.
    has: SquareMap<[u8; 2]>,
}

impl<'a> GroupSearch<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let has = SquareMap::filled(scene.board.grid(), [0; 2]);
        Self { scene, sides: Default::default(), has }
    }

    /// Searches for a proof step that shows `target` to be safe or a mine by comparing at most `most` clues (open
    /// numbers or the mine total), one of which is `first`.
    pub fn settle(
        &mut self,
        (target, is_mine): (Square, bool),
        first: Clue,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<Step>> {
        self.with(usize::from(!is_mine), first, target, most, budget)
    }

    /// Continues the search for a proof of `target` with `clue` added to one of the two sets of numbers being compared.
    fn with(
        &mut self,
        side: usize,
        clue: Clue,
        target: Square,
        most: usize,
        budget: &mut Budget,
    ) -> Result<Option<Step>> {
        budget.spend(clue.square().map_or(self.scene.board.grid().area(), |_| STEPS_PER_GROUP))?;
        let group = self.scene.group(clue);
        let is_cancelling = self.has[target][1 - side] > 0 && group.squares.contains(&target);
        let overlaps = || group.squares.iter().any(|&square| self.has[square][side] > 0);
        let is_used = self.sides.iter().flatten().any(|group| group.clue == clue);
        if is_used || is_cancelling || overlaps() {
            return Ok(None);
        }
        group.squares.iter().for_each(|&square| self.has[square][side] += 1);
        self.sides[side].push(group);
        let found = self.complete(target, most - 1, budget);
        for square in self.sides[side].pop().into_iter().flat_map(|group| group.squares) {
            self.has[square][side] -= 1;
        }
        found
    }

    fn complete(
        &mut self,
        target: Square,
        more: usize,
        budget: &mut Budget,
    ) -> Result<Option<Step>> {
        budget.spend(self.sides.iter().flatten().map(|group| group.squares.len()).sum())?;
        let unfit = |side: usize| {
            let is_unfit = |&square: &Square| self.scene.certain[square] != Some(side == 0);
            self.only_on(side).find(is_unfit).map(|square| (square, side))
        };
        let Some((square, side)) = unfit(0).or_else(|| unfit(1)) else {
            let [more, fewer] = self.sides.clone();
            let [mines, safe] = [0, 1]
                .map(|side| self.only_on(side).collect::<BTreeSet<_>>().into_iter().collect());
            let step = Step { argument: Deduction::Groups { more, fewer }, safe, mines };
            let is_settled = step.settled().any(|square| square == target);
            return Ok(is_settled.then_some(step));
        };
        for clue in self.scene.numbers_around(square).filter(|_| more > 0) {
            if let Some(step) = self.with(1 - side, clue, target, more, budget)? {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// Returns the squares that one of the two sets of numbers being compared (`side`) touches and the other does not.
    fn only_on(&self, side: usize) -> impl Iterator<Item = Square> {
        let squares = self.sides[side].iter().flat_map(|group| &group.squares).copied();
        squares.filter(move |&square| self.has[square][side] > self.has[square][1 - side])
    }
}

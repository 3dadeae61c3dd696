//! Makes a layout solvable by moving mines where the solver sticks.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::classic;
use crate::engine::rules::{Layout, Size, Square};
use crate::engine::solver::{self, Budget, Position};

/// Repairs in one round keep this far apart, since one often frees the squares around it.
const SPACING: u8 = 5;
/// Repairs can go round in a circle. After this many rounds with no gain, start afresh.
const PATIENCE: u32 = 40;
const STEPS_PER_SQUARE: usize = 4;

/// Each round solves again from the start, because a moved mine can undo an earlier proof.
pub fn repair(
    size: Size,
    first: Square,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> solver::Result<Layout> {
    let mut layout = classic(size, first, rng);
    let (mut fewest_unknown, mut idle_rounds) = (usize::MAX, 0);
    loop {
        let stuck = solver::clear(&layout, first, budget)?;
        if stuck.is_solved() {
            return Ok(layout);
        }
        budget.spend(STEPS_PER_SQUARE * size.grid().area())?;
        idle_rounds = if stuck.unknown_squares() < fewest_unknown { 0 } else { idle_rounds + 1 };
        fewest_unknown = fewest_unknown.min(stuck.unknown_squares());
        if idle_rounds < PATIENCE {
            RepairPass::new(&mut layout, &stuck, first, rng).run(size, rng);
        } else {
            layout = classic(size, first, rng);
            fewest_unknown = usize::MAX;
        }
    }
}

struct RepairPass<'a> {
    layout: &'a mut Layout,
    stuck: &'a Position,
    first: Square,
    /// Unknown squares that no number touches, in random order. Changing one undoes no proof.
    unseen: Vec<Square>,
}

impl<'a> RepairPass<'a> {
    fn new(layout: &'a mut Layout, stuck: &'a Position, first: Square, rng: &mut impl Rng) -> Self {
        let grid = layout.grid();
        let is_unseen = |&square: &Square| {
            stuck.is_mine(square).is_none()
                && grid.neighbours(square).all(|near| stuck.is_mine(near) != Some(false))
        };
        let mut unseen: Vec<Square> = grid.squares().filter(is_unseen).collect();
        unseen.shuffle(rng);
        Self { layout, stuck, first, unseen }
    }

    fn run(mut self, size: Size, rng: &mut impl Rng) {
        let mut clues: Vec<Square> = self.stuck.clues().collect();
        if clues.is_empty() {
            return self.breach_wall(rng);
        }
        clues.shuffle(rng);
        // Filling takes mines from the unseen squares and emptying gives them some. Doing
        // whichever keeps those at the board's density stops mines drifting to the last corner.
        let unseen_mines =
            self.unseen.iter().filter(|&&square| self.layout.is_mine(square)).count();
        let fill = match self.unseen.len() {
            0..8 => rng.random_bool(0.5),
            unseen => unseen_mines * size.grid().area() > unseen * size.mines(),
        };
        clues.sort_by_cached_key(|&clue| self.to_change(clue, fill).len());
        let mut repaired: Vec<Square> = Vec::new();
        for clue in clues {
            if repaired.iter().all(|other| other.distance(clue) >= SPACING) {
                repaired.push(clue);
                for square in self.to_change(clue, fill) {
                    self.trade(square, rng);
                }
            }
        }
    }

    /// The squares to change so that a number's unknown neighbours are all mines, or all safe.
    fn to_change(&self, clue: Square, fill: bool) -> Vec<Square> {
        let around = self.layout.grid().neighbours(clue);
        around
            .filter(|&near| self.stuck.is_mine(near).is_none() && self.layout.is_mine(near) != fill)
            .collect()
    }

    /// No number touches an unknown square, so all that is left lies behind a wall of known mines.
    /// Moves one mine of that wall.
    fn breach_wall(&mut self, rng: &mut impl Rng) {
        let grid = self.layout.grid();
        let touches =
            |square, known| grid.neighbours(square).any(|near| self.stuck.is_mine(near) == known);
        let wall: Vec<Square> = self
            .layout
            .mines()
            .filter(|&mine| touches(mine, Some(false)) && touches(mine, None))
            .collect();
        if let Some(&mine) = wall.choose(rng) {
            self.trade(mine, rng);
        }
    }

    /// Swaps a square with one of the other sort: an unseen one if possible, or else any.
    fn trade(&mut self, square: Square, rng: &mut impl Rng) {
        let differs = |&other: &Square| self.layout.is_mine(other) != self.layout.is_mine(square);
        let partner = if let Some(index) = self.unseen.iter().rposition(differs) {
            Some(self.unseen.swap_remove(index))
        } else {
            let others = self.layout.grid().squares().filter(|other| !other.is_near(self.first));
            others.filter(differs).collect::<Vec<_>>().choose(rng).copied()
        };
        if let Some(partner) = partner {
            self.layout.swap(square, partner);
        }
    }
}

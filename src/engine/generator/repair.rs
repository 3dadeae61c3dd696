//! Makes a layout solvable by moving mines wherever the solver gets stuck.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::classic;
use crate::engine::rules::{Layout, Size, Square};
use crate::engine::solver::{self, Budget, Position};

/// When mines are moved to unblock the solver, the numbers changed in one round are at least this many squares apart.
const SPACING: u8 = 5;
/// The no-guess generator starts over with a new layout after this many rounds of moving mines without progress.
const PATIENCE: u32 = 40;
const STEPS_PER_SQUARE: usize = 4;

/// Generates a no-guess layout by repeatedly solving a random layout and moving mines where the solver gets stuck. Each
/// round solves from the start, because a moved mine can invalidate an earlier deduction.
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
    /// The unknown squares that touch no open number, in random order. Moving their mines changes no open number.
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
        // Filling a number's neighbours takes mines from the `unseen` squares, and emptying gives them mines. Choosing
        // whichever keeps `unseen` at the board's density stops mines drifting to the corner that is solved last.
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

    /// Returns the squares to flip so that the unknown neighbours of `clue` become all mines (if `fill`) or all safe.
    fn to_change(&self, clue: Square, fill: bool) -> Vec<Square> {
        let around = self.layout.grid().neighbours(clue);
        around
            .filter(|&near| self.stuck.is_mine(near).is_none() && self.layout.is_mine(near) != fill)
            .collect()
    }

    /// Unblocks a board whose unsolved squares are walled off by known mines, by moving one mine out of that wall.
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

    /// Moves a mine onto `square` if it is safe, or off it if it is a mine, leaving the total of mines unchanged.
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

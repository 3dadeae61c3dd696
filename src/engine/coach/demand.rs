//! Works out how much reasoning each move of a finished game took.
//!
//! A move needed one number if it is a chord, if its square was settled by an earlier move's proof, or if a single number
//! shows it. That number may use unflagged mines that are settled, or that another single number shows. Any other move
//! that can be proved needed several numbers, and so did one that is too hard for the solver. Wrong flags are ignored.

use strum::Display;

use super::review::ReviewStep;
use super::verdict::Verdict;
use crate::engine::proof::{Goal, prove};
use crate::engine::rules::{Board, Cell, Move, Size, Square};
use crate::engine::solver::{self, Budget, Result};

/// The simplest reasoning that explains a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Demand {
    /// A chord, a square that was worked out earlier, or one that a single number shows.
    OneNumber,
    SeveralNumbers,
    Guess,
}

/// What a player knows as their game goes on: the open numbers, the mines that they have flagged, and the squares that
/// their earlier proofs settled. It holds those as [`Cell::Mine`] and [`Cell::Safe`], and has no wrong flags.
pub struct Memory(Board);

impl Memory {
    pub fn new(size: Size) -> Self {
        Self(Board::covered(size))
    }

    /// Returns what `step` took, which must open a square or flag a mine. The first move that needs a proof pays for
    /// it, so the other squares which that proof settles are remembered.
    pub fn demand_of(&mut self, step: &ReviewStep, budget: &mut Budget) -> Demand {
        let (square, is_mine) = match step.turn.action {
            Move::Open(square) => (square, false),
            Move::Flag(square) => (square, true),
            _ => return Demand::OneNumber,
        };
        if self.0[square] == settled(is_mine) || self.one_number_shows(square, is_mine) {
            Demand::OneNumber
        } else if matches!(step.verdict, Some(Verdict::Guess(_) | Verdict::First)) {
            Demand::Guess
        } else if self.prove(square, budget).unwrap_or(true) {
            // A position that is too hard for the solver is counted here too.
            Demand::SeveralNumbers
        } else {
            Demand::Guess
        }
    }

    /// Learns what a move has shown.
    pub fn see(&mut self, step: &ReviewStep) {
        for &(square, cell) in step.changes.iter().filter(|(_, cell)| cell.number().is_some()) {
            self.0[square] = cell;
        }
        if let (Move::Flag(mine), None) = (step.turn.action, step.verdict) {
            self.0[mine] = Cell::Mine;
        }
    }

    fn one_number_shows(&self, square: Square, is_mine: bool) -> bool {
        if is_mine {
            return self.is_obvious_mine(square);
        }
        let is_known_mine = |&at: &Square| match self.0[at] {
            Cell::Covered => at != square && self.is_obvious_mine(at),
            cell => cell == Cell::Mine,
        };
        self.has_number_beside(square, is_known_mine)
    }

    /// Whether a number beside `square` has only as many squares that could be mines as it shows.
    fn is_obvious_mine(&self, square: Square) -> bool {
        self.has_number_beside(square, |&at| matches!(self.0[at], Cell::Covered | Cell::Mine))
    }

    /// Whether some number beside `square` equals the count of its own neighbours for which `counts` is true.
    fn has_number_beside(&self, square: Square, counts: impl Fn(&Square) -> bool) -> bool {
        let grid = self.0.grid();
        grid.neighbours(square).any(|at| {
            self.0[at].number().is_some_and(|shown| {
                grid.neighbours(at).filter(&counts).count() == usize::from(shown)
            })
        })
    }

    /// Looks for a proof about `square`, and remembers all that it settles. Returns whether there is one.
    fn prove(&mut self, square: Square, budget: &mut Budget) -> Result<bool> {
        let odds = solver::odds(&self.0, budget)?;
        let Some(proof) = prove(&self.0, Some(&odds), Goal::Settle(square), budget)? else {
            return Ok(false);
        };
        for (at, is_mine) in proof.settled() {
            self.0[at] = settled(is_mine);
        }
        Ok(true)
    }
}

fn settled(is_mine: bool) -> Cell {
    if is_mine { Cell::Mine } else { Cell::Safe }
}

//! The state of a proof search: the squares proved so far, and the squares that the solver knows to be certain.

use super::step::{Clue, Group};
use crate::engine::rules::{Board, Square, SquareMap};
use crate::engine::solver::Position;

pub struct Scene<'a> {
    pub board: &'a Board,
    pub shown: Position,
    /// The solver's answer for each square (`true` for a mine, `None` if uncertain), which the proof search aims at.
    pub certain: SquareMap<Option<bool>>,
}

impl Scene<'_> {
    pub fn is_unknown(&self, square: Square) -> bool {
        self.shown.is_mine(square).is_none()
    }

    pub fn numbers_around(&self, square: Square) -> impl Iterator<Item = Clue> {
        self.board.grid().neighbours(square).filter_map(|near| self.number(near))
    }

    pub fn number(&self, square: Square) -> Option<Clue> {
        self.board[square].number().map(|number| Clue::Number(square, number))
    }

    /// Returns the squares that can be proved safe or a mine but have no proof step yet, each with `true` for a mine.
    pub fn targets(&self) -> impl Iterator<Item = (Square, bool)> {
        let unknown = self.certain.iter().filter(|&(square, _)| self.is_unknown(square));
        unknown.filter_map(|(square, is_mine)| Some((square, is_mine?)))
    }

    pub fn group(&self, clue: Clue) -> Group {
        let (squares, mines) = match clue {
            Clue::Number(at, _) => (self.shown.unknown_around(at).collect(), self.shown.needs(at)),
            Clue::Count => (
                self.board.grid().squares().filter(|&square| self.is_unknown(square)).collect(),
                self.shown.unknown_mines().unwrap_or(0),
            ),
        };
        Group { clue, squares, mines }
    }
}

//! Chooses the part of the board that a proof's pictures show.

use std::collections::BTreeSet;

use super::frame::{Clue, Frame, Proof, Sum};
use crate::engine::rules::Square;

/// The most rows, and the most columns, in a picture. Those furthest from the proof's answer are left out.
const MAX_LINES: usize = 32;
/// The widest gap between two needed rows or columns that is shown. A wider one is cut out of the picture.
const MAX_GAP: u8 = 2;
/// The most rows, and the most columns, that a picture may grow to in order to show the mines that the counter includes.
const MAX_LINES_WITH_COUNTER: usize = 9;

/// The rows and the columns of a board that a picture shows, in rising order. They need not be consecutive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crop {
    pub rows: Vec<u8>,
    pub cols: Vec<u8>,
}

impl Crop {
    fn around(squares: &[Square], answer: Square) -> Self {
        let lines = |line_of: fn(Square) -> u8| {
            let needed: BTreeSet<u8> = squares.iter().copied().map(line_of).collect();
            let gaps =
                needed.iter().zip(needed.iter().skip(1)).map(|(&before, &after)| before + 1..after);
            let mut lines: Vec<u8> = gaps
                .filter(|gap| gap.len() <= MAX_GAP.into())
                .flatten()
                .chain(needed.clone())
                .collect();
            lines.sort_by_key(|line| line.abs_diff(line_of(answer)));
            lines.truncate(MAX_LINES);
            lines.sort_unstable();
            lines
        };
        Self { rows: lines(Square::row), cols: lines(Square::col) }
    }

    pub fn contains(&self, square: Square) -> bool {
        self.rows.contains(&square.row()) && self.cols.contains(&square.col())
    }

    /// Returns the number of rows or of columns, whichever is larger.
    pub fn longer_side(&self) -> usize {
        self.rows.len().max(self.cols.len())
    }
}

impl Proof {
    /// Returns the part of the board that the frames share.
    pub fn crop(&self) -> Crop {
        let with_counter = Crop::around(&self.needed_squares(true), self.answer);
        if with_counter.longer_side() <= MAX_LINES_WITH_COUNTER {
            return with_counter;
        }
        Crop::around(&self.needed_squares(false), self.answer)
    }

    /// Returns the part of the board that `frame` shows. It is the shared one, unless the frame counts known mines that
    /// lie all over the board.
    pub fn crop_of(&self, frame: &Frame) -> Crop {
        match frame {
            Frame::MinesLeft { .. } => Crop::around(&self.needed_squares(true), self.answer),
            _ => self.crop(),
        }
    }

    fn needed_squares(&self, with_counter: bool) -> Vec<Square> {
        let mut squares = vec![self.answer];
        for frame in &self.frames {
            squares.extend(
                frame
                    .numbers()
                    .into_iter()
                    .flat_map(|at| self.board.grid().neighbours(at).chain([at])),
            );
            match frame {
                Frame::Sum(Sum { clue: Clue::Counter, rest, .. }) => squares.extend(rest),
                Frame::MinesLeft { doubtful, unflagged } if with_counter => {
                    squares.extend(doubtful.iter().chain(unflagged));
                }
                _ => {}
            }
        }
        squares
    }
}

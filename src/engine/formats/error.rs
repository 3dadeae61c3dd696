//! Why a file could not be read.

use crate::engine::rules::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    TooLarge {
        limit_bytes: usize,
    },
    Empty,
    Picture,
    /// To another site's game.
    Link,
    /// A seed or an id of another program.
    Id,
    /// Lines are counted from 1.
    Position {
        line: usize,
        cause: PositionError,
    },
    Layout(LayoutError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    NoHeader,
    /// The width or the height is out of range.
    Sides,
    MoreMinesThan {
        squares: usize,
    },
    Character(char),
    Width {
        found: usize,
        width: usize,
    },
    Height {
        found: usize,
        height: usize,
    },
    /// There is no header, and the rows differ.
    Ragged {
        found: usize,
        width: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LayoutError {
    NoHeader,
    /// The width or the height is out of range.
    Sides,
    /// In bytes.
    Length {
        mines: usize,
        expected: usize,
        found: usize,
    },
    /// Counted from 0, as in the file.
    OffBoard {
        x: u8,
        y: u8,
    },
    Twice {
        x: u8,
        y: u8,
    },
    Hex {
        line: usize,
        word: String,
    },
    Character {
        line: usize,
        character: char,
    },
    Ragged {
        line: usize,
        found: usize,
        width: usize,
    },
    /// The number on this square is not the count of mines around it.
    Number {
        square: Square,
        mines: u8,
    },
    /// The first square is a mine, or off the board.
    First {
        row: usize,
        col: usize,
    },
    Json {
        line: usize,
    },
    LinkDigits {
        expected: usize,
    },
}

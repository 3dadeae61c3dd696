//! Why a file could not be read.

use crate::engine::rules::Square;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    TooLarge {
        limit_bytes: usize,
    },
    Empty,
    Picture,
    /// The text is a link to a game on another site, and does not itself contain a board.
    Link,
    /// The text looks like another program's seed or game id, and does not itself contain a board.
    Id,
    /// The text is a malformed position (a board as the player sees it). `line` is counted from 1.
    Position {
        line: usize,
        cause: PositionError,
    },
    Layout(LayoutError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PositionError {
    NoHeader,
    /// The position's width or height is zero or too large.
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
    /// The position has no header, and its rows differ in length.
    Ragged {
        found: usize,
        width: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LayoutError {
    NoHeader,
    /// The layout's width or height is zero or too large, or cannot be read from a link.
    Sides,
    /// The file's length does not match the number of `mines` in its header. `expected` and `found` are in bytes.
    Length {
        mines: usize,
        expected: usize,
        found: usize,
    },
    /// A mine lies outside the board. `x` and `y` are counted from 0, as in the file.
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
    /// The digit drawn on `square` in a layout file is wrong: the square really has `mines` mines around it.
    Number {
        square: Square,
        mines: u8,
    },
    /// The starting square that the file names is a mine, or is off the board.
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

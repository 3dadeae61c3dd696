//! Why a file could not be read.

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    TooLarge {
        limit_bytes: usize,
    },
    Empty,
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
        width: u8,
    },
    Height {
        found: u8,
        height: u8,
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
}

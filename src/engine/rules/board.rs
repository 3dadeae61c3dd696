//! The board as the player sees it.

use std::ops::{Index, IndexMut};

use super::{Grid, Size, Square, SquareMap};

/// What the player sees on one square. All covered squares look the same, so a `Cell` cannot leak a hidden mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Covered,
    Flag,
    Open(u8),
    /// An unflagged mine that is revealed after a loss. In an analysis, a square that the user assumes to be a mine.
    Mine,
    /// After a loss, the mine that went off.
    Exploded,
    /// After a loss, a flag with no mine under it.
    WrongFlag,
    /// A square that the user assumes to be safe while analysing a position. Its number is not known.
    Safe,
}

impl Cell {
    /// The character that stands for this cell wherever a board is drawn in text.
    pub fn glyph(self) -> char {
        match self {
            Self::Covered => '#',
            Self::Flag => 'F',
            Self::Open(0) => '.',
            Self::Open(number) => char::from(b'0' + number),
            Self::Mine => '*',
            Self::Exploded => '@',
            Self::WrongFlag => 'X',
            Self::Safe => 'S',
        }
    }

    pub fn number(self) -> Option<u8> {
        if let Self::Open(number) = self { Some(number) } else { None }
    }

    pub fn from_glyph(glyph: char) -> Option<Self> {
        let marks =
            [Self::Covered, Self::Flag, Self::Mine, Self::Exploded, Self::WrongFlag, Self::Safe];
        marks.into_iter().chain((0..=8).map(Self::Open)).find(|cell| cell.glyph() == glyph)
    }
}

/// The board as the player sees it, with its total of mines. It holds no hidden mine, so is safe to show on a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    cells: SquareMap<Cell>,
}

impl Board {
    pub fn covered(size: Size) -> Self {
        Self { size, cells: SquareMap::filled(size.grid(), Cell::Covered) }
    }

    /// Builds a board from `cells` in reading order. If there are too few, the remaining squares are covered.
    pub fn of(size: Size, cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut board = Self::covered(size);
        for (square, cell) in size.grid().squares().zip(cells) {
            board[square] = cell;
        }
        board
    }

    /// Returns a copy of this board, cropped or extended to `size`. Any added squares are covered.
    #[must_use]
    pub fn resized(&self, size: Size) -> Self {
        let kept = |at: Square| self.grid().square(at.row().into(), at.col().into());
        Self::of(
            size,
            size.grid().squares().map(|at| kept(at).map_or(Cell::Covered, |at| self[at])),
        )
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn grid(&self) -> Grid {
        self.size.grid()
    }

    /// Returns the board as text: one [`Cell::glyph`] character for each square, in reading order.
    pub fn glyphs(&self) -> String {
        self.cells.iter().map(|(_, cell)| cell.glyph()).collect()
    }

    /// Returns the total number of mines minus the number of flags, which may be negative.
    pub fn mines_left(&self) -> isize {
        let flags =
            self.cells.iter().filter(|(_, cell)| matches!(cell, Cell::Flag | Cell::WrongFlag));
        self.size.mines().cast_signed() - flags.count().cast_signed()
    }

    /// The squares that show `cell`, in reading order.
    pub fn showing(&self, cell: Cell) -> impl Iterator<Item = Square> {
        self.cells.holding(cell)
    }

    /// The neighbours of `square` that show `cell`.
    pub fn around(&self, square: Square, cell: Cell) -> impl Iterator<Item = Square> {
        self.grid().neighbours(square).filter(move |&near| self[near] == cell)
    }
}

impl Index<Square> for Board {
    type Output = Cell;

    fn index(&self, square: Square) -> &Cell {
        &self.cells[square]
    }
}

impl IndexMut<Square> for Board {
    fn index_mut(&mut self, square: Square) -> &mut Cell {
        &mut self.cells[square]
    }
}

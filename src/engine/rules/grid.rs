//! The geometry of a board: squares, grids, and maps from squares to values.

use std::ops::{Index, IndexMut, Range};

/// The row and column of one square of a board. Squares sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    col: u8,
}

impl Square {
    /// The row, counted from 1.
    pub fn row(self) -> u8 {
        self.row
    }

    /// The column, counted from 1.
    pub fn col(self) -> u8 {
        self.col
    }

    pub fn row_and_col(self) -> (u8, u8) {
        (self.row, self.col)
    }

    /// Whether `other` is this square or one of its eight neighbours.
    pub fn is_near(self, other: Self) -> bool {
        self.distance(other) <= 1
    }

    /// Returns the number of king's moves from this square to `other` (the Chebyshev distance).
    pub fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col))
    }

    /// Returns the length of a straight line from this square to `other`, in squares.
    pub fn straight_distance(self, other: Self) -> f64 {
        f64::from(self.row.abs_diff(other.row)).hypot(self.col.abs_diff(other.col).into())
    }
}

/// The number of rows and columns of a board. Every [`Square`] is created through a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: u8,
    cols: u8,
}

impl Grid {
    /// The most rows, and the most columns, that a board may have.
    pub const MAX_SIDE: u8 = 100;

    pub(super) const PUZZLE: Self = Self { rows: 8, cols: 8 };
    pub(super) const BEGINNER: Self = Self { rows: 9, cols: 9 };
    pub(super) const INTERMEDIATE: Self = Self { rows: 16, cols: 16 };
    pub(super) const EXPERT: Self = Self { rows: 16, cols: 30 };

    pub fn new(rows: usize, cols: usize) -> Option<Self> {
        Some(Self { rows: in_range(rows, Self::MAX_SIDE)?, cols: in_range(cols, Self::MAX_SIDE)? })
    }

    pub fn rows(self) -> u8 {
        self.rows
    }

    pub fn cols(self) -> u8 {
        self.cols
    }

    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    /// The square at a row and column counted from 1, if it is on the board.
    pub fn square(self, row: usize, col: usize) -> Option<Square> {
        Some(Square { row: in_range(row, self.rows)?, col: in_range(col, self.cols)? })
    }

    pub fn middle(self) -> Square {
        Square { row: self.rows.div_ceil(2), col: self.cols.div_ceil(2) }
    }

    /// Returns the square `down` rows below and `right` columns to the right of `from`, if it is on the board.
    pub fn step(self, from: Square, (down, right): (i8, i8)) -> Option<Square> {
        self.square(
            from.row.checked_add_signed(down)?.into(),
            from.col.checked_add_signed(right)?.into(),
        )
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> + Clone {
        block(1..self.rows + 1, 1..self.cols + 1)
    }

    /// The up to eight squares that touch `square`, in reading order.
    pub fn neighbours(self, square: Square) -> impl Iterator<Item = Square> + Clone {
        let span = |middle: u8, last: u8| (middle - 1).max(1)..(middle + 1).min(last) + 1;
        block(span(square.row, self.rows), span(square.col, self.cols))
            .filter(move |&other| other != square)
    }

    /// Returns the zero-based index of `square` in reading order (row by row).
    pub fn index(self, square: Square) -> usize {
        usize::from(square.row - 1) * usize::from(self.cols) + usize::from(square.col - 1)
    }
}

fn in_range(number: usize, last: u8) -> Option<u8> {
    u8::try_from(number).ok().filter(|number| (1..=last).contains(number))
}

fn block(rows: Range<u8>, cols: Range<u8>) -> impl Iterator<Item = Square> + Clone {
    rows.flat_map(move |row| cols.clone().map(move |col| Square { row, col }))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareMap<T> {
    grid: Grid,
    values: Vec<T>,
}

impl<T: Copy> SquareMap<T> {
    pub fn filled(grid: Grid, value: T) -> Self {
        Self { grid, values: vec![value; grid.area()] }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// Every square with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Square, T)> {
        self.grid.squares().map(|square| (square, self[square]))
    }

    /// The squares that hold `value`, in reading order.
    pub fn holding(&self, value: T) -> impl Iterator<Item = Square>
    where
        T: PartialEq,
    {
        self.grid.squares().filter(move |&square| self[square] == value)
    }
}

impl<T> Index<Square> for SquareMap<T> {
    type Output = T;

    fn index(&self, square: Square) -> &T {
        &self.values[self.grid.index(square)]
    }
}

impl<T> IndexMut<Square> for SquareMap<T> {
    fn index_mut(&mut self, square: Square) -> &mut T {
        &mut self.values[self.grid.index(square)]
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::rules::testing::{grid_and_square, seeded};

    #[test]
    fn a_side_is_from_one_to_a_hundred() {
        assert!(Grid::new(1, 100).is_some());
        for (rows, cols) in [(0, 5), (5, 0), (101, 5), (5, 101), (257, 5)] {
            assert_eq!(Grid::new(rows, cols), None);
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn neighbours_are_the_other_squares_near_by((grid, square) in grid_and_square(100)) {
            let near = grid.squares().filter(|&other| other != square && other.is_near(square));
            prop_assert!(grid.neighbours(square).eq(near));
        }
    }
}

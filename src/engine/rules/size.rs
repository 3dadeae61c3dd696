//! How big a board is and how many mines it holds.

use strum::{Display, EnumString, IntoStaticStr};

use super::Grid;

/// A board's dimensions and its number of mines, which never exceeds its number of squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    grid: Grid,
    mines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeError {
    Rows,
    Cols,
    Mines {
        grid: Grid,
        most: usize,
    },
    /// The grid is too small for any mine, because the first click and its neighbours must all be safe.
    NoRoom(Grid),
}

impl Size {
    /// The board size for puzzles: small enough to fit a phone, and as dense as Expert.
    pub const PUZZLE: Self = Self { grid: Grid::PUZZLE, mines: 13 };

    /// Creates a board size, or `None` if mines outnumber squares. It does not reserve room for a safe first click.
    pub fn new(grid: Grid, mines: usize) -> Option<Self> {
        (mines <= grid.area()).then_some(Self { grid, mines })
    }

    /// Parses a size that a player typed. The mines must leave room for any first click and its neighbours to be safe.
    pub fn parse(rows: &str, cols: &str, mines: &str) -> Result<Self, SizeError> {
        // Zero is out of range for all three, so anything unreadable gets the same error.
        let [rows, cols, mines] = [rows, cols, mines].map(|text| whole_number(text).unwrap_or(0));
        Grid::new(rows, 1).ok_or(SizeError::Rows)?;
        let grid = Grid::new(rows, cols).ok_or(SizeError::Cols)?;
        match most_mines(grid) {
            0 => Err(SizeError::NoRoom(grid)),
            most if (1..=most).contains(&mines) => Ok(Self { grid, mines }),
            most => Err(SizeError::Mines { grid, most }),
        }
    }

    pub(super) fn counted(grid: Grid, mines: impl Iterator) -> Self {
        Self { grid, mines: mines.count() }
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    pub fn mines(self) -> usize {
        self.mines
    }

    pub fn safe_squares(self) -> usize {
        self.grid.area() - self.mines
    }
}

fn most_mines(grid: Grid) -> usize {
    grid.area() - usize::from(grid.rows().min(3) * grid.cols().min(3))
}

/// Parses a whole number that may have a thousands separator: `2000`, `2,000` or `2 000`.
fn whole_number(text: &str) -> Option<usize> {
    let text = text.trim();
    match text.split_once(|c: char| c == ',' || c.is_whitespace()) {
        Some((thousands, rest)) if rest.len() == 3 => format!("{thousands}{rest}").parse().ok(),
        _ => text.parse().ok(),
    }
}

/// The three standard board sizes. Records are kept only for these.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    Beginner,
    Intermediate,
    Expert,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];

    pub fn with_size(size: Size) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.size() == size)
    }

    pub fn size(self) -> Size {
        match self {
            Self::Beginner => Size { grid: Grid::BEGINNER, mines: 10 },
            Self::Intermediate => Size { grid: Grid::INTERMEDIATE, mines: 40 },
            Self::Expert => Size { grid: Grid::EXPERT, mines: 99 },
        }
    }

    /// Returns the lowest 3BV (clicks needed to clear a board) that may set a record. Below it, a time is mostly luck.
    pub fn least_bbbv(self) -> u16 {
        match self {
            Self::Beginner => 2,
            Self::Intermediate => 30,
            Self::Expert => 100,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(rows: &str, cols: &str, mines: &str) -> Result<usize, SizeError> {
        Size::parse(rows, cols, mines).map(Size::mines)
    }

    #[test]
    fn mines_leave_room_for_the_largest_opening() {
        for (rows, cols, most) in
            [("5", "5", 16), ("1", "4", 1), ("2", "9", 12), ("100", "100", 9991)]
        {
            assert_eq!(check(rows, cols, &most.to_string()), Ok(most));
            let grid = Size::parse(rows, cols, "1").unwrap().grid();
            let error = SizeError::Mines { grid, most };
            assert_eq!(check(rows, cols, &(most + 1).to_string()), Err(error));
            assert_eq!(check(rows, cols, "0"), Err(error));
        }
        assert!(matches!(check("3", "3", "1"), Err(SizeError::NoRoom(_))));
    }

    #[test]
    fn a_bad_side_is_named() {
        for bad in ["", "0", "101", "-1", "x", "9.5", "9,5", "99999999999999999999999"] {
            assert_eq!(Size::parse(bad, "9", "1"), Err(SizeError::Rows));
            assert_eq!(Size::parse("9", bad, "1"), Err(SizeError::Cols));
        }
    }

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for typed in ["2000", " 2000 ", "02000", "+2000", "2,000", "2 000", "2\u{202f}000"] {
            assert_eq!(check("100", "100", typed), Ok(2000), "{typed}");
        }
    }
}

//! Where the mines are.

use super::{Grid, Size, Square, SquareMap};

/// The secret of a game. It never reaches a template while the game is in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    mines: SquareMap<bool>,
}

impl Layout {
    pub fn new(grid: Grid, squares: impl IntoIterator<Item = Square>) -> Self {
        let mut mines = SquareMap::filled(grid, false);
        for square in squares {
            mines[square] = true;
        }
        Self { mines }
    }

    pub fn grid(&self) -> Grid {
        self.mines.grid()
    }

    pub fn size(&self) -> Size {
        Size::counted(self.grid(), self.mines())
    }

    pub fn is_mine(&self, square: Square) -> bool {
        self.mines[square]
    }

    /// The mined squares, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Square> {
        self.grid().squares().filter(|&square| self.is_mine(square))
    }

    /// The number that `square` shows once it is open.
    pub fn number(&self, square: Square) -> u8 {
        self.grid().neighbours(square).map(|near| u8::from(self.is_mine(near))).sum()
    }

    /// Exchanges what lies under two squares.
    pub fn swap(&mut self, a: Square, b: Square) {
        (self.mines[a], self.mines[b]) = (self.mines[b], self.mines[a]);
    }

    /// The number of connected regions of zeros.
    pub fn openings(&self) -> usize {
        self.clear_openings().0
    }

    /// The 3BV: the fewest clicks that clear the board without chording. That is one for each
    /// opening, and one for each number that touches no opening.
    pub fn bbbv(&self) -> usize {
        let (openings, cleared) = self.clear_openings();
        let lone_numbers = cleared.iter().filter(|&(at, cleared)| !cleared && !self.is_mine(at));
        openings + lone_numbers.count()
    }

    /// Counts the connected regions of zeros, and marks them with the numbers around them.
    fn clear_openings(&self) -> (usize, SquareMap<bool>) {
        let grid = self.grid();
        let is_zero = |square| !self.is_mine(square) && self.number(square) == 0;
        let mut cleared = SquareMap::filled(grid, false);
        let mut openings = 0;
        for start in grid.squares() {
            if cleared[start] || !is_zero(start) {
                continue;
            }
            openings += 1;
            cleared[start] = true;
            let mut zeros = vec![start];
            while let Some(zero) = zeros.pop() {
                for near in grid.neighbours(zero) {
                    if !std::mem::replace(&mut cleared[near], true) && is_zero(near) {
                        zeros.push(near);
                    }
                }
            }
        }
        (openings, cleared)
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::testing::layout;

    #[test]
    fn a_number_counts_all_eight_neighbours() {
        let ring = layout("*** *.* ***");
        assert_eq!(ring.number(ring.grid().square(2, 2).unwrap()), 8);
    }

    #[test]
    fn bbbv_is_openings_plus_numbers_that_touch_none() {
        assert_eq!(layout("... ... ..*").bbbv(), 1);
        assert_eq!(layout("... .*. ...").bbbv(), 8);
        assert_eq!(layout("..*..").bbbv(), 2);
        assert_eq!(layout("..*.*").bbbv(), 2);
        // Zeros that touch only at a corner are one opening; the four numbers by the mines
        // belong to it.
        assert_eq!(layout("...* .... .... *...").bbbv(), 1);
    }
}

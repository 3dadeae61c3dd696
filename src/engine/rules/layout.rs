//! Where the mines are.

use super::{Grid, Size, Square, SquareMap};

/// The positions of a game's mines. They are secret, and never reach the HTML templates while the game is in play.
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

    /// Swaps the contents (mine or no mine) of squares `a` and `b`.
    pub fn swap(&mut self, a: Square, b: Square) {
        (self.mines[a], self.mines[b]) = (self.mines[b], self.mines[a]);
    }

    /// Returns the safe squares ranked as first clicks: fewest adjacent mines first, then nearest the middle.
    pub fn starts(&self) -> Vec<Square> {
        let mut safe: Vec<Square> =
            self.grid().squares().filter(|&square| !self.is_mine(square)).collect();
        safe.sort_by_cached_key(|&square| {
            (self.number(square), square.distance(self.grid().middle()))
        });
        safe
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::rules::testing::layout;

    #[test]
    fn a_number_counts_all_eight_neighbours() {
        let ring = layout("*** *.* ***");
        assert_eq!(ring.number(ring.grid().square(2, 2).unwrap()), 8);
    }
}

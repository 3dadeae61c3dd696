//! Splits the unknown squares into independent parts: opening a square in one part reveals nothing about another.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::engine::rules::{Square, SquareMap};
use crate::engine::solver::{Arrangements, Budget, Position, Result};

/// Returns the areas of unknown squares about which opening squares elsewhere can reveal nothing.
pub fn cut_off(position: &Position, arrangements: &Arrangements) -> Vec<Vec<Square>> {
    let is_cut_off = |region: &Vec<Square>| {
        let mut around = region.iter().flat_map(|&square| position.grid().neighbours(square));
        around.all(|near| !is_to_be_opened(position, near) || region.binary_search(&near).is_ok())
    };
    arrangements.regions_of_fixed_count().filter(is_cut_off).collect()
}

/// Whether `square` is unknown, or is known to be safe but not yet open.
fn is_to_be_opened(position: &Position, square: Square) -> bool {
    !position.is_open(square) && position.is_mine(square) != Some(true)
}

pub struct Parts {
    position: Position,
    /// The squares of each independent part of the board, in reading order. Isolated areas, about which no other square
    /// can reveal anything, come first. All remaining squares form one last part.
    pub squares: Vec<Vec<Square>>,
    /// How many leading entries of `squares` are isolated areas, about which the rest of the board can reveal nothing.
    pub cut_off: usize,
    /// The mines of one arbitrary arrangement that fits the position, in reading order.
    mines: Vec<Square>,
}

impl Parts {
    pub fn of(position: Position, budget: &mut Budget) -> Result<Self> {
        let arrangements = position.arrangements(budget)?;
        budget.spend(20 * position.grid().area())?;
        let mut squares = cut_off(&position, &arrangements);
        let mut is_cut_off = SquareMap::filled(position.grid(), false);
        for &square in squares.iter().flatten() {
            is_cut_off[square] = true;
        }
        let cut_off = squares.len();
        let rest: Vec<Square> = is_cut_off
            .holding(false)
            .filter(|&square| is_to_be_opened(&position, square))
            .collect();
        squares.extend((!rest.is_empty()).then_some(rest));
        let mut mines = arrangements.sample(&mut Xoshiro256PlusPlus::seed_from_u64(0));
        mines.sort();
        Ok(Self { position, squares, cut_off, mines })
    }

    pub fn index_of(&self, square: Square) -> Option<usize> {
        self.squares.iter().position(|part| part.binary_search(&square).is_ok())
    }

    /// Returns a position for searching the independent area `self.squares[index]` on its own. The other areas cannot
    /// affect it, so they are filled in from an arbitrary arrangement of the mines.
    pub fn alone(&self, index: usize) -> Position {
        let mut position = self.position.clone();
        let others = self.squares[..index].iter().chain(&self.squares[index + 1..]);
        for &square in others.flatten() {
            position.assume(square, self.mines.binary_search(&square).is_ok());
        }
        position.take_safe().for_each(drop);
        position
    }
}

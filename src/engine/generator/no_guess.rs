//! Generates no-guess layouts: those that the solver can clear from the first square.

use rand::Rng;

use super::classic;
use super::grow::{grow, stir};
use super::repair::repair;
use crate::engine::rules::{Layout, Level, Size, Square};
use crate::engine::solver::{self, Budget};

/// The solver work (a few milliseconds) spent on random layouts of a custom size before mines are moved to fix one.
const DRAWING_STEPS: usize = 1_000_000;
/// The solver work spent on making a grown layout more like a random one.
const STIRRING_STEPS: usize = 6_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoBoardFound(pub Size);

/// Generates a layout in which `first` and its neighbours are safe, and which can be cleared from there by logic.
///
/// Rejection sampling makes all solvable layouts equally likely, and the standard sizes use nothing else. Custom sizes
/// fall back on `repair`, and then on `grow`. Each is more biased than the one before, but works at higher densities.
pub fn no_guess(
    size: Size,
    first: Square,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Layout, NoBoardFound> {
    if Level::with_size(size).is_some() {
        return draw(size, first, rng, budget).map_err(|_| NoBoardFound(size));
    }
    let mut found = budget.lend(DRAWING_STEPS, |share| draw(size, first, rng, share));
    // Repair is slow, and often fails, once over two fifths of the squares are mines.
    if found.is_err() && 5 * size.mines() <= 2 * size.grid().area() {
        found = repair(size, first, rng, budget);
    }
    found.or_else(|_| {
        let mut layout = grow(size, first, rng).ok_or(NoBoardFound(size))?;
        budget.lend(STIRRING_STEPS, |share| stir(&mut layout, first, rng, share));
        Ok(layout)
    })
}

fn draw(
    size: Size,
    first: Square,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> solver::Result<Layout> {
    loop {
        let layout = classic(size, first, rng);
        if solver::clear(&layout, first, budget)?.is_solved() {
            return Ok(layout);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::engine::rules::testing::{grid_and_square, seeded};
    use crate::engine::rules::{Board, Cell, Grid};
    use crate::engine::solver::Odds;

    fn deal(size: Size, first: Square, seed: u64) -> Result<Layout, NoBoardFound> {
        no_guess(size, first, &mut Xoshiro256PlusPlus::seed_from_u64(seed), &mut Budget::full())
    }

    /// Asserts that `layout` can be cleared from the visible board alone, independently of the generator's own check.
    fn assert_needs_no_guess(layout: &Layout, size: Size, first: Square) {
        assert_eq!((layout.size(), layout.number(first)), (size, 0));
        let mut board = Board::covered(size);
        let (mut safe, mut opened) = (vec![first], 0);
        while !safe.is_empty() {
            for &square in &safe {
                assert!(!layout.is_mine(square));
                board[square] = Cell::Open(layout.number(square));
            }
            opened += safe.len();
            let odds = solver::odds(&board, &mut Budget::full()).unwrap();
            safe = odds.holding(Some(Odds::Safe)).collect();
        }
        assert_eq!(opened, size.safe_squares());
    }

    #[test]
    fn the_promised_sizes_are_dealt_from_a_corner_or_the_middle() {
        for (rows, cols, mines) in [
            (9, 9, 10),
            (16, 16, 40),
            (16, 30, 99),
            (16, 30, 170),
            (16, 30, 240),
            (16, 30, 460),
            (100, 100, 2000),
        ] {
            let size = Size::new(Grid::new(rows, cols).unwrap(), mines).unwrap();
            for first in [size.grid().square(1, cols).unwrap(), size.grid().middle()] {
                assert_needs_no_guess(&deal(size, first, 1).unwrap(), size, first);
            }
        }
    }

    #[test]
    fn a_standard_size_gets_the_first_solvable_draw() {
        let (size, mut rng) = (Level::Expert.size(), Xoshiro256PlusPlus::seed_from_u64(3));
        let first = size.grid().middle();
        let is_solvable = |layout: &Layout| {
            solver::clear(layout, first, &mut Budget::full()).unwrap().is_solved()
        };
        let drawn = std::iter::repeat_with(|| classic(size, first, &mut rng)).find(is_solvable);
        assert_eq!(deal(size, first, 3).ok(), drawn);
    }

    #[test]
    fn repair_leaves_no_row_or_column_bare() {
        let size = Size::parse("16", "30", "170").unwrap();
        let corner = size.grid().square(1, 1).unwrap();
        let (mut in_row, mut in_col) = ([0; 16], [0; 30]);
        for seed in 0..40 {
            for mine in deal(size, corner, seed).unwrap().mines() {
                in_row[usize::from(mine.row() - 1)] += 1;
                in_col[usize::from(mine.col() - 1)] += 1;
            }
        }
        // An even spread would be 425 in each row and 227 in each column.
        assert!(in_row.iter().all(|mines| (320..530).contains(mines)), "{in_row:?}");
        assert!(in_col.iter().all(|mines| (160..300).contains(mines)), "{in_col:?}");
    }

    #[test]
    fn a_size_with_no_such_board_is_refused() {
        // No number can tell the two squares of the last column apart.
        let size = Size::new(Grid::new(2, 3).unwrap(), 1).unwrap();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let found =
            no_guess(size, size.grid().square(1, 1).unwrap(), &mut rng, &mut Budget::of(2_000_000));
        assert_eq!(found, Err(NoBoardFound(size)));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn whatever_grows_needs_no_guess((grid, first) in grid_and_square(10), percent in 1..=100usize, seed: u64) {
            let size = Size::new(grid, grid.area().saturating_sub(9) * percent / 100).unwrap();
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            if let Some(mut layout) = grow(size, first, &mut rng) {
                assert_needs_no_guess(&layout, size, first);
                stir(&mut layout, first, &mut rng, &mut Budget::of(20_000));
                assert_needs_no_guess(&layout, size, first);
            }
        }

        #[test]
        fn whatever_repair_returns_needs_no_guess((grid, first) in grid_and_square(10), percent in 1..60usize, seed: u64) {
            let size = Size::new(grid, grid.area().saturating_sub(9) * percent / 100).unwrap();
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            if let Ok(layout) = repair(size, first, &mut rng, &mut Budget::of(200_000)) {
                assert_needs_no_guess(&layout, size, first);
            }
        }
    }
}

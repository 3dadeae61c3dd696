//! Uniformly random layouts.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::engine::rules::{Layout, Size, Square};

/// Returns a layout whose mines are chosen uniformly from the squares that are not `first` or next to it. `size` must
/// leave those squares free, as every standard level and every result of [`Size::parse`] does.
pub fn classic(size: Size, first: Square, rng: &mut impl Rng) -> Layout {
    let mut allowed: Vec<Square> = size.grid().squares().filter(|at| !at.is_near(first)).collect();
    let (mines, _) = allowed.partial_shuffle(rng, size.mines());
    Layout::new(size.grid(), mines.iter().copied())
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::engine::rules::testing::{grid_and_square, seeded};

    #[test]
    fn every_layout_is_equally_likely() {
        // Five squares are allowed, so two mines can lie in ten ways.
        let size = Size::parse("1", "7", "2").unwrap();
        let first = size.grid().square(1, 1).unwrap();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut seen: HashMap<Vec<Square>, u32> = HashMap::new();
        for _ in 0..10_000 {
            *seen.entry(classic(size, first, &mut rng).mines().collect()).or_default() += 1;
        }
        assert_eq!(seen.len(), 10);
        assert!(seen.values().all(|count| (880..1120).contains(count)), "{seen:?}");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn the_first_square_is_a_zero_on_the_fullest_board((grid, first) in grid_and_square(12), seed: u64) {
            let size = Size::new(grid, grid.area().saturating_sub(9)).unwrap();
            let layout = classic(size, first, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
            prop_assert_eq!(layout.size(), size);
            prop_assert!(!layout.is_mine(first) && layout.number(first) == 0);
        }
    }
}

//! Measures of a mine layout's difficulty: its openings, its islands and its 3BV (fewest clicks without chording).

use super::{Board, Grid, Layout, Square, SquareMap};

/// Difficulty statistics of a mine layout, chiefly its 3BV: the fewest clicks that clear it without chording.
pub struct Figures<'a> {
    pub(super) layout: &'a Layout,
    /// The number of mines around each square, or `None` if the square is itself a mine.
    pub(super) numbers: SquareMap<Option<u8>>,
    /// For each square, which of the 3BV's clicks opens it: one click per connected area of zeros (numbered first), and
    /// one per number that touches no zero. `None` for mines and for numbers next to a zero.
    pub(super) parts: SquareMap<Option<u16>>,
    pub openings: usize,
    /// The number of islands: connected groups of numbered squares that touch no zero.
    pub islands: usize,
    /// The 3BV: the fewest clicks that clear the board without chording.
    pub bbbv: u16,
}

impl<'a> Figures<'a> {
    pub fn of(layout: &'a Layout) -> Self {
        let grid = layout.grid();
        let mut numbers = SquareMap::filled(grid, Some(0));
        for mine in layout.mines() {
            numbers[mine] = None;
            grid.neighbours(mine)
                .for_each(|near| numbers[near] = numbers[near].map(|number| number + 1));
        }
        let is_zero = |square| numbers[square] == Some(0);
        let openings = groups(grid, is_zero);
        let islands = groups(grid, |at| numbers[at] > Some(0) && !grid.neighbours(at).any(is_zero));
        let all = openings
            .iter()
            .map(Vec::as_slice)
            .chain(islands.iter().flat_map(|island| island.chunks(1)));
        let (mut parts, mut bbbv) = (SquareMap::filled(grid, None), 0);
        for (part, squares) in (0..).zip(all) {
            for &square in squares {
                parts[square] = Some(part);
            }
            bbbv += 1;
        }
        Self { layout, numbers, parts, openings: openings.len(), islands: islands.len(), bbbv }
    }

    /// Returns how many of the clicks needed to clear the board (its 3BV) are already done on `board`.
    pub fn solved(&self, board: &Board) -> u16 {
        let mut progress = self.progress();
        progress.follow(board);
        progress.solved
    }

    /// Returns a new counter, at zero, of how many of the clicks needed to clear the board have been done.
    pub fn progress(&self) -> SolvedCount {
        let mut covered = vec![0; self.bbbv.into()];
        for part in self.parts.iter().filter_map(|(_, part)| part) {
            covered[usize::from(part)] += 1;
        }
        SolvedCount { parts: self.parts.clone(), covered, solved: 0 }
    }
}

/// A running count of solved 3BV: how many of the clicks needed to clear the board are done so far.
#[derive(Clone)]
pub struct SolvedCount {
    /// For each square, the index of the 3BV click that opens it. `None` if it needs no click or is already counted.
    parts: SquareMap<Option<u16>>,
    /// For each click in the 3BV (one per area of zeros or number touching no zero), its squares still covered.
    covered: Vec<u16>,
    pub solved: u16,
}

impl SolvedCount {
    /// Brings the count of solved 3BV up to date with the squares that are open on `board`.
    pub fn follow(&mut self, board: &Board) {
        let open = board.grid().squares().filter(|&square| board[square].number().is_some());
        open.for_each(|square| self.open(square));
    }

    pub fn open(&mut self, square: Square) {
        if let Some(part) = self.parts[square].take() {
            self.covered[usize::from(part)] -= 1;
            self.solved += u16::from(self.covered[usize::from(part)] == 0);
        }
    }
}

/// Returns the connected components of the squares for which `is_member` is true. Diagonal neighbours connect.
fn groups(grid: Grid, is_member: impl Fn(Square) -> bool) -> Vec<Vec<Square>> {
    let mut is_left = SquareMap::filled(grid, false);
    grid.squares().for_each(|square| is_left[square] = is_member(square));
    let mut all = Vec::new();
    for start in grid.squares() {
        if std::mem::take(&mut is_left[start]) {
            let (mut group, mut next) = (vec![start], 0);
            while let Some(&square) = group.get(next) {
                group.extend(
                    grid.neighbours(square).filter(|&near| std::mem::take(&mut is_left[near])),
                );
                next += 1;
            }
            all.push(group);
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::engine::rules::testing::{any_layout, layout, play, seeded};

    #[test]
    fn bbbv_is_openings_plus_numbers_that_touch_none() {
        let bbbv = |picture| Figures::of(&layout(picture)).bbbv;
        assert_eq!(bbbv("... ... ..*"), 1);
        assert_eq!(bbbv("... .*. ..."), 8);
        assert_eq!(bbbv("..*.."), 2);
        assert_eq!(bbbv("..*.*"), 2);
        // Zeros that touch only at a corner are one opening. The four numbers beside the mines belong to it.
        assert_eq!(bbbv("...* .... .... *..."), 1);
    }

    #[test]
    fn chords_bring_zini_below_the_3bv() {
        for (picture, expected) in
            [("... .*. ...", [0, 1, 8, 5]), ("... ... ..*", [1, 0, 1, 1]), (".*..*.", [0, 3, 4, 4])]
        {
            let mines = layout(picture);
            let figures = Figures::of(&mines);
            assert_eq!(
                [figures.openings, figures.islands, figures.bbbv.into(), figures.zini()],
                expected,
                "{picture}"
            );
        }
    }

    #[test]
    fn an_opening_that_a_flag_holds_back_is_not_solved() {
        let mines = layout("....*.");
        assert_eq!(Figures::of(&mines).solved(&play("....*.", "f 1 2; o 1 1; o 1 6").board()), 1);
    }

    #[test]
    fn progress_counts_each_square_once_however_often_it_looks() {
        let mut progress = Figures::of(&layout("..*.*.")).progress();
        for (moves, solved) in [("o 1 1", 1), ("o 1 1; f 1 3", 1), ("o 1 1; f 1 3; o 1 4", 2)] {
            progress.follow(&play("..*.*.", moves).board());
            assert_eq!(progress.solved, solved, "{moves}");
        }
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn zini_is_never_above_the_3bv(mines in any_layout(12)) {
            let figures = Figures::of(&mines);
            prop_assert!(figures.zini() <= figures.bbbv.into());
        }
    }
}

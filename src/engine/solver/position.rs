//! The solver's knowledge of each square, updated incrementally as squares are proved to be safe or mines.

use std::ops::RangeInclusive;

use super::{Error, Odds, OddsMap, Result};
use crate::engine::rules::{Board, Cell, Grid, Size, Square};

/// The width of the padding around the board. It lets the solver look two squares away without a bounds check.
const MARGIN: usize = 2;
/// The (row, column) offsets of a square's eight neighbours from the top left corner of its 3 by 3 block.
const AROUND: [(usize, usize); 8] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)];

/// The index of a square in a [`Position`]'s row-major array, which includes padding around the board.
pub type Spot = usize;

/// A bitset of the squares in a small area of the board, with eight bits to a row.
pub type Block = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    Unknown,
    Mine,
    /// The square is known to be safe, but its number is not known. The padding around the board also has this value.
    Safe,
    Open,
}

/// The solver techniques that each have a work queue of numbers to examine again after a change.
#[derive(Clone, Copy)]
pub enum LocalTechnique {
    Single,
    Pair,
    Region,
}

#[derive(Clone, Copy, Debug)]
pub struct SpotState {
    pub knowledge: Knowledge,
    /// How many more mines this square's number needs: the number (zero until it is open) minus the known mines nearby.
    pub missing: i8,
    /// The number of neighbours that are not yet known to be mines or safe.
    pub room: i8,
    /// Which of the solver's work queues hold this square, as one bit for each deduction technique.
    listed: u8,
    /// The neighbours not yet known to be mines or safe, as a 3 by 3 bitset with eight bits to a row.
    unknown: u32,
}

impl SpotState {
    /// Whether this square is a clue: an open number with at least one neighbour that is still unknown.
    pub fn is_clue(self) -> bool {
        self.knowledge == Knowledge::Open && self.room > 0
    }

    /// Whether this open number can still end up with exactly as many neighbouring mines as it shows.
    pub fn can_be_met(self) -> bool {
        (0..=self.room).contains(&self.missing)
    }

    /// Returns the unknown neighbours as a bitset, in which bit 0 is the square one up and one left of this square.
    pub fn unknown(self) -> Block {
        self.unknown.into()
    }
}

#[derive(Clone, Debug)]
pub struct Position {
    grid: Grid,
    stride: usize,
    states: Vec<SpotState>,
    unknown_squares: usize,
    unknown_mines: isize,
    lists: [Vec<Spot>; 3],
    /// The squares that have been proved safe and that the caller has not yet taken for opening.
    newly_safe: Vec<Spot>,
}

impl Position {
    /// Builds the solver's view of `board`. Flags may be wrong, so flagged squares count as covered.
    pub fn new(board: &Board) -> Self {
        let mut position = Self::covered(board.size());
        for square in board.grid().squares() {
            match board[square] {
                Cell::Open(number) => position.see(square, number),
                Cell::Mine => position.assume(square, true),
                Cell::Safe => position.assume(square, false),
                _ => {}
            }
        }
        position.newly_safe.clear();
        position
    }

    /// Builds the solver's view of `board`, marking as known every square that `odds` show to be surely safe or a mine.
    pub fn settled(board: &Board, odds: &OddsMap) -> Self {
        let mut position = Self::new(board);
        position.assume_certain(odds.iter().filter_map(|(square, odds)| Some((square, odds?))));
        position
    }

    pub fn covered(size: Size) -> Self {
        let grid = size.grid();
        let (rows, cols) = (usize::from(grid.rows()), usize::from(grid.cols()));
        let stride = cols + 2 * MARGIN;
        let margin =
            SpotState { knowledge: Knowledge::Safe, missing: 0, room: 0, listed: 0, unknown: 0 };
        let mut states = vec![margin; (rows + 2 * MARGIN) * stride];
        // Returns a bit for each of the three rows or columns around `index` that is on the board, `step` bits apart.
        let span = |index: usize, count: usize, step: u32| {
            u32::from(index > 0) | 1 << step | u32::from(index + 1 < count) << (2 * step)
        };
        let breadth =
            |index: usize, count: usize| 1 + i8::from(index > 0) + i8::from(index + 1 < count);
        for row in 0..rows {
            for col in 0..cols {
                states[(row + MARGIN) * stride + col + MARGIN] = SpotState {
                    knowledge: Knowledge::Unknown,
                    room: breadth(row, rows) * breadth(col, cols) - 1,
                    // Rows are 8 bits apart and columns 1, so the product has a bit for each
                    // square of the block. Bit 9 is the middle, which is no neighbour.
                    unknown: (span(row, rows, 8) * span(col, cols, 1)) & !(1 << 9),
                    ..margin
                };
            }
        }
        let list = || Vec::with_capacity(64);
        Self {
            grid,
            stride,
            states,
            unknown_squares: grid.area(),
            unknown_mines: size.mines().cast_signed(),
            lists: [list(), list(), list()],
            newly_safe: list(),
        }
    }

    /// Records that `square` has been opened and shows `number`.
    pub fn see(&mut self, square: Square, number: u8) {
        self.assume(square, false);
        self.open(self.spot(square), number);
    }

    /// Records that `square` is a mine or is safe. Does nothing if the square is already known.
    pub fn assume(&mut self, square: Square, is_mine: bool) {
        if self.is_mine(square).is_none() {
            self.settle(self.spot(square), is_mine);
        }
    }

    pub fn assume_certain(&mut self, odds: impl IntoIterator<Item = (Square, Odds)>) {
        for (square, odds) in odds {
            if let Some(is_mine) = odds.is_mine() {
                self.assume(square, is_mine);
            }
        }
    }

    /// Returns the squares that have been proved safe since the last call and are not yet open.
    pub fn take_safe(&mut self) -> impl Iterator<Item = Square> {
        let spots = std::mem::take(&mut self.newly_safe).into_iter();
        self.squares(spots.filter(|&spot| self.state(spot).knowledge == Knowledge::Safe))
    }

    /// Returns the range of numbers that the unopened `square` could show, given what is known of its neighbours.
    pub fn possible_numbers(&self, square: Square) -> RangeInclusive<u8> {
        let state = self.state(self.spot(square));
        // Until a square is open, `missing` is the negated count of the known mines around it.
        let known_mines = state.missing.unsigned_abs();
        known_mines..=known_mines + state.room.unsigned_abs()
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.state(self.spot(square)).knowledge == Knowledge::Open
    }

    /// Returns the number of neighbours of `square` that are not yet known to be mines or safe.
    pub fn room(&self, square: Square) -> usize {
        self.state(self.spot(square)).room.unsigned_abs().into()
    }

    /// Makes every deduction that follows from one or two numbers. This is cheap, so it needs no work limit.
    pub fn settle_locally(&mut self) {
        while self.advance_locally() {}
    }

    /// Returns how many more mines the open number at `clue` needs, beyond the known mines around it.
    pub fn needs(&self, clue: Square) -> usize {
        self.state(self.spot(clue)).missing.try_into().unwrap_or(0)
    }

    pub fn unknown_around(&self, square: Square) -> impl Iterator<Item = Square> {
        self.grid.neighbours(square).filter(|&near| self.is_mine(near).is_none())
    }

    /// Returns whether `square` is a mine, or `None` if that is not known yet.
    pub fn is_mine(&self, square: Square) -> Option<bool> {
        match self.state(self.spot(square)).knowledge {
            Knowledge::Unknown => None,
            knowledge => Some(knowledge == Knowledge::Mine),
        }
    }

    /// Returns the open numbers that touch at least one square not yet known to be a mine or safe.
    pub fn clues(&self) -> impl Iterator<Item = Square> {
        self.squares(self.clue_spots())
    }

    /// Whether every square is known to be a mine or safe.
    pub fn is_solved(&self) -> bool {
        self.unknown_squares == 0
    }

    pub fn unknown_squares(&self) -> usize {
        self.unknown_squares
    }

    pub fn unknown_mines(&self) -> Result<usize> {
        self.unknown_mines.try_into().map_err(|_| Error::Impossible)
    }

    pub(super) fn stride(&self) -> usize {
        self.stride
    }

    pub(super) fn spots(&self) -> std::ops::Range<Spot> {
        0..self.states.len()
    }

    pub(super) fn clue_spots(&self) -> impl Iterator<Item = Spot> {
        self.spots().filter(|&spot| self.state(spot).is_clue())
    }

    pub(super) fn state(&self, spot: Spot) -> SpotState {
        self.states[spot]
    }

    pub(super) fn spot(&self, square: Square) -> Spot {
        (usize::from(square.row()) + MARGIN - 1) * self.stride + usize::from(square.col()) + MARGIN
            - 1
    }

    pub(super) fn squares(
        &self,
        spots: impl IntoIterator<Item = Spot>,
    ) -> impl Iterator<Item = Square> {
        spots.into_iter().filter_map(|spot| self.square(spot))
    }

    pub(super) fn square(&self, spot: Spot) -> Option<Square> {
        self.grid.square(spot / self.stride + 1 - MARGIN, spot % self.stride + 1 - MARGIN)
    }

    pub(super) fn neighbours(&self, spot: Spot) -> [Spot; 8] {
        AROUND.map(|(down, right)| self.corner(spot) + down * self.stride + right)
    }

    /// Returns the index of the square one row up and one column left of `spot`, where its neighbour bitset begins.
    pub(super) fn corner(&self, spot: Spot) -> Spot {
        spot - self.stride - 1
    }

    /// Returns the index of each square in the bitset `block`, whose bit 0 stands for the square at index `corner`.
    pub(super) fn members(
        &self,
        corner: Spot,
        mut block: Block,
    ) -> impl Iterator<Item = Spot> + use<> {
        // `corner` may have wrapped below zero, which is harmless: only squares on the board have their bits set.
        let stride = self.stride;
        std::iter::from_fn(move || {
            let bit = (block != 0).then(|| block.trailing_zeros() as usize)?;
            block &= block - 1;
            Some(corner.wrapping_add(bit / 8 * stride + bit % 8))
        })
    }

    /// Records that an unknown square is a mine or is safe.
    pub(super) fn settle(&mut self, spot: Spot, is_mine: bool) {
        debug_assert_eq!(self.states[spot].knowledge, Knowledge::Unknown);
        self.states[spot].knowledge = if is_mine { Knowledge::Mine } else { Knowledge::Safe };
        self.unknown_squares -= 1;
        self.unknown_mines -= isize::from(is_mine);
        if !is_mine {
            self.newly_safe.push(spot);
        }
        for (near, (down, right)) in self.neighbours(spot).into_iter().zip(AROUND) {
            let state = &mut self.states[near];
            // Seen from the neighbour, this square is at the opposite place of the block.
            state.unknown &= !(1 << ((2 - down) * 8 + 2 - right));
            state.room -= 1;
            state.missing -= i8::from(is_mine);
            if state.is_clue() {
                self.list(LocalTechnique::Single, near);
            }
        }
    }

    /// Records the number on a square that is known to be safe.
    pub(super) fn open(&mut self, spot: Spot, number: u8) {
        self.states[spot].knowledge = Knowledge::Open;
        self.states[spot].missing += number.cast_signed();
        self.list(LocalTechnique::Single, spot);
    }

    /// Hides the number at `clue` from the solver, to test whether a proof needs it.
    pub(super) fn ignore(&mut self, clue: Spot) {
        self.states[clue].knowledge = Knowledge::Safe;
    }

    pub(super) fn take_newly_safe(&mut self) -> Option<Spot> {
        self.newly_safe.pop()
    }

    pub(super) fn list(&mut self, stage: LocalTechnique, clue: Spot) {
        let (listed, bit) = (&mut self.states[clue].listed, 1 << stage as u8);
        if *listed & bit == 0 {
            *listed |= bit;
            self.lists[stage as usize].push(clue);
        }
    }

    /// Pops the next open number for the solver technique `stage` to examine, skipping any with no unknown neighbour.
    pub(super) fn take_listed(&mut self, stage: LocalTechnique) -> Option<Spot> {
        loop {
            let spot = self.lists[stage as usize].pop()?;
            self.states[spot].listed &= !(1 << stage as u8);
            if self.states[spot].is_clue() {
                return Some(spot);
            }
        }
    }
}

//! What is known about each square, kept up to date as squares are settled.

use std::ops::RangeInclusive;

use super::{Error, Odds, OddsMap, Result};
use crate::engine::rules::{Board, Cell, Grid, Size, Square};

/// Two rings of squares around the board let any rule look two squares away without a bounds test.
const MARGIN: usize = 2;
/// A square's neighbours as steps across a 3 by 3 block, from its top left corner.
const AROUND: [(usize, usize); 8] =
    [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)];

/// An index into a [`Position`], margin included.
pub type Spot = usize;

/// Some squares of a small block, one bit each, eight bits to a row.
pub type Block = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    Unknown,
    Mine,
    /// Known to be safe, but its number is not. The margin is safe too.
    Safe,
    Open,
}

/// The techniques that keep a list of the numbers that are worth trying again.
#[derive(Clone, Copy)]
pub enum LocalTechnique {
    Single,
    Pair,
    Region,
}

#[derive(Clone, Copy, Debug)]
pub struct SpotState {
    pub knowledge: Knowledge,
    /// The number, once open, less the known mines around it.
    pub missing: i8,
    /// How many neighbours are unknown.
    pub room: i8,
    /// One bit for each [`Stage`] whose list holds this square.
    listed: u8,
    /// Which neighbours are unknown.
    unknown: u32,
}

impl SpotState {
    /// An open number that still says something about unknown squares.
    pub fn is_clue(self) -> bool {
        self.knowledge == Knowledge::Open && self.room > 0
    }

    /// Whether an open number has neither too many mines, nor too little room for the rest.
    pub fn can_be_met(self) -> bool {
        (0..=self.room).contains(&self.missing)
    }

    /// The unknown neighbours, in a block whose corner is one up and one left of this square.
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
    /// Squares that were proved safe and have not been looked at since.
    newly_safe: Vec<Spot>,
}

impl Position {
    /// Flags are only the player's opinion, so they count as covered.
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

    /// The position with all that `odds` make certain.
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
        // A bit for each of the three rows or columns around `index` that is on the board, `step`
        // bits apart.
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

    /// Takes in the number on a square that has been opened.
    pub fn see(&mut self, square: Square, number: u8) {
        self.assume(square, false);
        self.open(self.spot(square), number);
    }

    /// Takes it as known that a square is or is not a mine, unless it is known already.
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

    /// The squares that are known to be safe since this was last asked, and are not yet open.
    pub fn take_safe(&mut self) -> impl Iterator<Item = Square> {
        let spots = std::mem::take(&mut self.newly_safe).into_iter();
        self.squares(spots.filter(|&spot| self.state(spot).knowledge == Knowledge::Safe))
    }

    /// The least and the most that a square which is not open could show.
    pub fn possible_numbers(&self, square: Square) -> RangeInclusive<u8> {
        let state = self.state(self.spot(square));
        // Until a square is open, it counts the known mines around it downwards from zero.
        let known_mines = state.missing.unsigned_abs();
        known_mines..=known_mines + state.room.unsigned_abs()
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn is_open(&self, square: Square) -> bool {
        self.state(self.spot(square)).knowledge == Knowledge::Open
    }

    /// How many of a square's neighbours are unknown.
    pub fn room(&self, square: Square) -> usize {
        self.state(self.spot(square)).room.unsigned_abs().into()
    }

    /// Settles all that one or two numbers can. It takes no budget, being linear in the changes.
    pub fn settle_locally(&mut self) {
        while self.advance_locally() {}
    }

    /// How many more mines an open number needs, beyond those that are known.
    pub fn needs(&self, clue: Square) -> usize {
        self.state(self.spot(clue)).missing.try_into().unwrap_or(0)
    }

    pub fn unknown_around(&self, square: Square) -> impl Iterator<Item = Square> {
        self.grid.neighbours(square).filter(|&near| self.is_mine(near).is_none())
    }

    /// Whether the square is a mine, if that is known.
    pub fn is_mine(&self, square: Square) -> Option<bool> {
        match self.state(self.spot(square)).knowledge {
            Knowledge::Unknown => None,
            knowledge => Some(knowledge == Knowledge::Mine),
        }
    }

    /// The open numbers that touch an unknown square.
    pub fn clues(&self) -> impl Iterator<Item = Square> {
        self.squares(self.clue_spots())
    }

    /// Whether every square is known.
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

    /// The corner of the block that [`SpotState::unknown`] describes.
    pub(super) fn corner(&self, spot: Spot) -> Spot {
        spot - self.stride - 1
    }

    /// The squares of a block whose first bit is `corner`. That may lie before the first spot,
    /// and wrap, since only squares of the board are ever in a block.
    pub(super) fn members(
        &self,
        corner: Spot,
        mut block: Block,
    ) -> impl Iterator<Item = Spot> + use<> {
        let stride = self.stride;
        std::iter::from_fn(move || {
            let bit = (block != 0).then(|| block.trailing_zeros() as usize)?;
            // Clears the lowest bit that is set.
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

    /// Stops using a number, to see whether a proof needs it.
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

    /// A clue that has changed since this stage last tried it.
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

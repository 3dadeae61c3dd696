//! A game: a layout, and the board that a log of moves makes of it.

use std::time::Duration;

use strum::Display;

use super::{Board, Cell, Layout, Move, Size, Square, SquareMap, TimedMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Ready,
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }
}

/// A move and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub action: Move,
    pub outcome: Outcome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Opened { count: usize, first: Square },
    Flagged,
    Unflagged,
    Won,
    Lost { mine: Square },
    Refused(Refusal),
}

/// Why a move changed nothing. It still counts as a click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadyOpen,
    AlreadyFlagged,
    NotFlagged,
    ProtectedByFlag,
    NotANumber,
    WrongFlagCount { number: u8, flags: usize },
    NothingToOpen,
}

/// The move is the first open, and there are no mines yet: lay them and apply it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeedsMines {
    pub first: Square,
}

#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    layout: Option<Layout>,
    status: Status,
    safe_squares_left: usize,
    revision: u32,
    changed_at: SquareMap<u32>,
    last_turn: Option<Turn>,
    last_move_at: Duration,
}

impl Game {
    pub fn new(size: Size) -> Self {
        Self {
            board: Board::covered(size),
            layout: None,
            status: Status::Ready,
            safe_squares_left: size.safe_squares(),
            revision: 0,
            changed_at: SquareMap::filled(size.grid(), 0),
            last_turn: None,
            last_move_at: Duration::ZERO,
        }
    }

    pub fn lay_mines(&mut self, layout: Layout) {
        debug_assert!(self.layout.is_none() && layout.size() == self.board.size());
        self.layout = Some(layout);
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// The number of moves applied so far.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn last_turn(&self) -> Option<Turn> {
        self.last_turn
    }

    /// When the last move was made, on the scale of [`TimedMove::at`].
    pub fn last_move_at(&self) -> Duration {
        self.last_move_at
    }

    /// The layout, once it is no longer a secret.
    pub fn revealed_layout(&self) -> Option<&Layout> {
        self.layout.as_ref().filter(|_| self.status.is_over())
    }

    /// The squares that moves after `revision` changed, in reading order.
    pub fn changed_since(&self, revision: u32) -> impl Iterator<Item = Square> {
        self.changed_at.iter().filter(move |&(_, at)| at > revision).map(|(square, _)| square)
    }

    /// What the clock shows when `now` has passed since the first open.
    pub fn elapsed(&self, now: Duration) -> Duration {
        match self.status {
            Status::Playing => now.max(self.last_move_at),
            Status::Ready | Status::Won | Status::Lost => self.last_move_at,
        }
    }

    /// Plays a move. One that comes after the end of the game is ignored.
    pub fn apply(&mut self, TimedMove { at, action }: TimedMove) -> Result<(), NeedsMines> {
        if self.status.is_over() {
            return Ok(());
        }
        let outcome = match (action, self.board[action.square()]) {
            (Move::Open(square), Cell::Covered) => self.open(square, vec![square])?,
            (Move::Chord(square), Cell::Open(number)) => self.chord(square, number)?,
            (Move::Flag(square), Cell::Covered) => {
                self.show(square, Cell::Flag);
                Outcome::Flagged
            }
            (Move::Unflag(square), Cell::Flag) => {
                self.show(square, Cell::Covered);
                Outcome::Unflagged
            }
            (Move::Open(_), Cell::Flag) => Outcome::Refused(Refusal::ProtectedByFlag),
            (Move::Flag(_), Cell::Flag) => Outcome::Refused(Refusal::AlreadyFlagged),
            (Move::Open(_) | Move::Flag(_), _) => Outcome::Refused(Refusal::AlreadyOpen),
            (Move::Unflag(_), _) => Outcome::Refused(Refusal::NotFlagged),
            (Move::Chord(_), _) => Outcome::Refused(Refusal::NotANumber),
        };
        self.revision += 1;
        self.last_turn = Some(Turn { action, outcome });
        self.last_move_at = self.last_move_at.max(at);
        Ok(())
    }

    fn chord(&mut self, square: Square, number: u8) -> Result<Outcome, NeedsMines> {
        let flags = self.board.around(square, Cell::Flag).count();
        if flags != usize::from(number) {
            return Ok(Outcome::Refused(Refusal::WrongFlagCount { number, flags }));
        }
        let covered: Vec<Square> = self.board.around(square, Cell::Covered).collect();
        match covered.first() {
            Some(&first) => self.open(first, covered),
            None => Ok(Outcome::Refused(Refusal::NothingToOpen)),
        }
    }

    /// Opens covered `squares`, the first of which is `first`.
    fn open(&mut self, first: Square, squares: Vec<Square>) -> Result<Outcome, NeedsMines> {
        // The layout steps aside while the board changes, so that both can be borrowed.
        let layout = self.layout.take().ok_or(NeedsMines { first })?;
        let mine = squares.iter().copied().find(|&square| layout.is_mine(square));
        let count = self.cascade(&layout, squares);
        self.safe_squares_left -= count;
        let outcome = match mine {
            Some(mine) => self.lose(&layout, mine),
            None if self.safe_squares_left == 0 => self.win(&layout),
            None => {
                self.status = Status::Playing;
                Outcome::Opened { count, first }
            }
        };
        self.layout = Some(layout);
        Ok(outcome)
    }

    /// Opens the safe ones of `waiting` and spreads from each zero. Returns how many opened.
    fn cascade(&mut self, layout: &Layout, mut waiting: Vec<Square>) -> usize {
        let mut count = 0;
        while let Some(square) = waiting.pop() {
            if self.board[square] != Cell::Covered || layout.is_mine(square) {
                continue;
            }
            let number = layout.number(square);
            self.show(square, Cell::Open(number));
            count += 1;
            if number == 0 {
                waiting.extend(self.board.around(square, Cell::Covered));
            }
        }
        count
    }

    fn win(&mut self, layout: &Layout) -> Outcome {
        for mine in layout.mines() {
            self.show(mine, Cell::Flag);
        }
        self.status = Status::Won;
        Outcome::Won
    }

    fn lose(&mut self, layout: &Layout, mine: Square) -> Outcome {
        for square in layout.grid().squares() {
            match (self.board[square], layout.is_mine(square)) {
                (Cell::Covered, true) => self.show(square, Cell::Mine),
                (Cell::Flag, false) => self.show(square, Cell::WrongFlag),
                // It stays a flag, but counts as changed because it is now confirmed.
                (Cell::Flag, true) => self.show(square, Cell::Flag),
                _ => {}
            }
        }
        self.show(mine, Cell::Exploded);
        self.status = Status::Lost;
        Outcome::Lost { mine }
    }

    fn show(&mut self, square: Square, cell: Cell) {
        self.board[square] = cell;
        self.changed_at[square] = self.revision + 1;
    }
}

#[cfg(test)]
mod tests;

//! A game: a layout, and the board that a log of moves makes of it.

use std::time::Duration;

use super::{
    Board, Cell, Layout, Move, Outcome, Refusal, Size, Square, SquareMap, Status, TimedMove, Turn,
};

/// The move is the first open, and there are no mines yet: lay them and apply it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeedsMines {
    pub first: Square,
}

#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    /// While paused, the real board waits here and `board` is all covered.
    put_away: Option<Board>,
    layout: Option<Layout>,
    status: Status,
    safe_squares_left: usize,
    revision: u32,
    changed_at: SquareMap<u32>,
    last_turn: Option<Turn>,
    last_move_at: Duration,
    /// The clock at the last move, which leaves out pauses.
    played_for: Duration,
}

impl Game {
    pub fn new(size: Size) -> Self {
        Self {
            board: Board::covered(size),
            put_away: None,
            layout: None,
            status: Status::Ready,
            safe_squares_left: size.safe_squares(),
            revision: 0,
            changed_at: SquareMap::filled(size.grid(), 0),
            last_turn: None,
            last_move_at: Duration::ZERO,
            played_for: Duration::ZERO,
        }
    }

    pub fn lay_mines(&mut self, layout: Layout) {
        debug_assert!(self.layout.is_none() && layout.size() == self.board.size());
        self.layout = Some(layout);
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Mines minus flags, which may be negative.
    pub fn mines_left(&self) -> isize {
        self.put_away.as_ref().unwrap_or(&self.board).mines_left()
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
            Status::Playing => self.played_for + now.saturating_sub(self.last_move_at),
            Status::Ready | Status::Paused | Status::Won | Status::Lost => self.played_for,
        }
    }

    /// Plays a move. One that comes after the end of the game is ignored.
    pub fn apply(&mut self, TimedMove { at, action }: TimedMove) -> Result<(), NeedsMines> {
        if self.status.is_over() {
            return Ok(());
        }
        let played_for = self.elapsed(at);
        let outcome = match (action, self.status) {
            (Move::Pause, Status::Playing) => self.pause(),
            (Move::Resume, Status::Paused) => self.resume(),
            (Move::Pause | Move::Resume, _) | (_, Status::Paused) => Outcome::Ignored,
            (Move::Open(square), _) => self.open_one(square)?,
            (Move::Chord(square), _) => self.chord(square)?,
            (Move::Flag(square), _) => self.flag(square),
            (Move::Unflag(square), _) => self.unflag(square),
        };
        self.revision += 1;
        self.last_turn = Some(Turn { action, outcome });
        self.last_move_at = self.last_move_at.max(at);
        self.played_for = played_for;
        Ok(())
    }

    fn pause(&mut self) -> Outcome {
        self.put_away = Some(self.board.clone());
        self.show_all(&Board::covered(self.board.size()));
        self.status = Status::Paused;
        Outcome::Paused
    }

    fn resume(&mut self) -> Outcome {
        if let Some(board) = self.put_away.take() {
            self.show_all(&board);
        }
        self.status = Status::Playing;
        Outcome::Resumed
    }

    fn flag(&mut self, square: Square) -> Outcome {
        match self.board[square] {
            Cell::Covered => {
                self.show(square, Cell::Flag);
                Outcome::Flagged(square)
            }
            Cell::Flag => Outcome::Refused(square, Refusal::AlreadyFlagged),
            _ => Outcome::Refused(square, Refusal::AlreadyOpen),
        }
    }

    fn unflag(&mut self, square: Square) -> Outcome {
        if self.board[square] != Cell::Flag {
            return Outcome::Refused(square, Refusal::NotFlagged);
        }
        self.show(square, Cell::Covered);
        Outcome::Unflagged(square)
    }

    fn open_one(&mut self, square: Square) -> Result<Outcome, NeedsMines> {
        match self.board[square] {
            Cell::Covered => self.open(square, vec![square]),
            Cell::Flag => Ok(Outcome::Refused(square, Refusal::ProtectedByFlag)),
            _ => Ok(Outcome::Refused(square, Refusal::AlreadyOpen)),
        }
    }

    fn chord(&mut self, square: Square) -> Result<Outcome, NeedsMines> {
        let Cell::Open(number) = self.board[square] else {
            return Ok(Outcome::Refused(square, Refusal::NotANumber));
        };
        let flags = self.board.around(square, Cell::Flag).count();
        if flags != usize::from(number) {
            return Ok(Outcome::Refused(square, Refusal::WrongFlagCount { number, flags }));
        }
        let covered: Vec<Square> = self.board.around(square, Cell::Covered).collect();
        match covered.first() {
            Some(&first) => self.open(first, covered),
            None => Ok(Outcome::Refused(square, Refusal::NothingToOpen)),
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

    fn show_all(&mut self, board: &Board) {
        for square in board.grid().squares() {
            if self.board[square] != board[square] {
                self.show(square, board[square]);
            }
        }
    }

    fn show(&mut self, square: Square, cell: Cell) {
        self.board[square] = cell;
        self.changed_at[square] = self.revision + 1;
    }
}

#[cfg(test)]
mod tests;

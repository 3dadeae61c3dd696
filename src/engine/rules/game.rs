//! The state of one game: its mine layout, and the visible board that results from applying moves.

use std::borrow::Cow;
use std::time::Duration;

use super::{
    Board, Cell, Effort, Layout, Move, Outcome, Refusal, Size, Square, SquareMap, Status,
    TimedMove, Turn,
};

/// The error from opening a square before the mines are placed. Call [`Game::lay_mines`], then retry the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NeedsMines {
    pub first: Square,
}

#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    layout: Option<Layout>,
    /// The first square that was opened. Before that, the required starting square, if the game has one.
    first: Option<Square>,
    status: Status,
    safe_squares_left: usize,
    revision: u32,
    /// For each square, the move number (from 1) at which it last changed, or 0 if it never has.
    changed_at: SquareMap<u32>,
    last_changes: Vec<Square>,
    /// The move number (from 1) of the last pause, resume or abandon, after which the whole board must be redrawn.
    pause_cover_changed_at: u32,
    /// The move number (from 1) of the last start, pause, hint, game end or other move that was not a plain click.
    last_event_at: u32,
    shows_odds: bool,
    effort: Effort,
    last_turn: Option<Turn>,
    last_square: Option<Square>,
    last_move_at: Duration,
    /// The playing time up to the last move, excluding pauses.
    played_for: Duration,
}

impl Game {
    /// The most moves that are stored for one game: five for each square of the largest board.
    pub const MAX_MOVES: u32 = 50_000;

    pub fn new(size: Size) -> Self {
        Self {
            board: Board::covered(size),
            layout: None,
            first: None,
            status: Status::Ready,
            safe_squares_left: size.safe_squares(),
            revision: 0,
            changed_at: SquareMap::filled(size.grid(), 0),
            last_changes: Vec::new(),
            pause_cover_changed_at: 0,
            last_event_at: 0,
            shows_odds: false,
            effort: Effort::default(),
            last_turn: None,
            last_square: None,
            last_move_at: Duration::ZERO,
            played_for: Duration::ZERO,
        }
    }

    /// Creates a game with its mines already placed. If `first` is given, that square must be opened first.
    pub fn on(layout: Layout, first: Option<Square>) -> Self {
        let mut game = Self::new(layout.size());
        game.lay_mines(layout, first);
        game
    }

    /// Places the mines in a game that has none yet. If `first` is given, that square must be opened first.
    pub fn lay_mines(&mut self, layout: Layout, first: Option<Square>) {
        debug_assert!(self.layout.is_none() && layout.size() == self.board.size());
        self.layout = Some(layout);
        self.first = first;
    }

    /// Replaces the game's mines with `layout`, which must match every number shown. Does nothing if none are laid yet.
    pub fn move_mines(&mut self, layout: &Layout) {
        debug_assert!(layout.grid().squares().all(|at| {
            self.board[at]
                .number()
                .is_none_or(|shown| !layout.is_mine(at) && layout.number(at) == shown)
        }));
        if let Some(own) = &mut self.layout {
            own.clone_from(layout);
        }
    }

    /// Whether the game's mines agree with every `(square, is_mine)` pair. False if the mines are not laid yet.
    pub fn has_mines_as(&self, squares: &[(Square, bool)]) -> bool {
        let agrees =
            |layout: &Layout| squares.iter().all(|&(at, is_mine)| layout.is_mine(at) == is_mine);
        self.layout.as_ref().is_some_and(agrees)
    }

    /// Returns the covered squares that `action` would open, before any flood fill. Empty for a game's first open.
    pub fn would_open(&self, action: Move) -> Vec<Square> {
        match action {
            _ if self.status != Status::Playing => Vec::new(),
            Move::Open(square) if self.board[square] == Cell::Covered => vec![square],
            Move::Chord(square) => self.chorded(square).unwrap_or_default(),
            Move::Survive(square) => self.would_open(self.press(square)),
            _ => Vec::new(),
        }
    }

    pub fn would_hit_mine(&self, action: Move) -> bool {
        self.would_open(action).into_iter().any(|square| self.has_mines_as(&[(square, true)]))
    }

    /// Returns the move that opens squares from `square`: a chord if it shows a number, and otherwise an open.
    fn press(&self, square: Square) -> Move {
        if self.board[square].number().is_some() { Move::Chord(square) } else { Move::Open(square) }
    }

    /// Returns the board as the player sees it. During a pause, every square appears covered.
    pub fn board(&self) -> Cow<'_, Board> {
        match self.status {
            Status::Paused => Cow::Owned(Board::covered(self.board.size())),
            _ => Cow::Borrowed(&self.board),
        }
    }

    /// Returns the board just before the losing move, the mine that was opened, and any safe squares that the same
    /// chord opened. Returns `None` unless a mine was hit.
    pub fn before_the_loss(&self) -> Option<(Board, Square, Vec<Square>)> {
        let Outcome::Lost { mine } = self.last_turn?.outcome else { return None };
        let mut board = self.board.clone();
        for square in self.changed_at.holding(self.revision) {
            let was_flag = matches!(board[square], Cell::Flag | Cell::WrongFlag);
            board[square] = if was_flag { Cell::Flag } else { Cell::Covered };
        }
        let opened =
            self.changed_at.holding(self.revision).filter(|&at| self.board[at].number().is_some());
        Some((board, mine, opened.collect()))
    }

    pub fn first(&self) -> Option<Square> {
        self.first
    }

    /// Returns the square of the most recent open, flag, unflag or chord.
    pub fn last_square(&self) -> Option<Square> {
        self.last_square
    }

    pub fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    pub fn effort(&self) -> Effort {
        self.effort
    }

    /// Returns the total number of mines minus the number of flags, which may be negative.
    pub fn mines_left(&self) -> isize {
        self.board.mines_left()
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

    /// Returns the time from the game's first opened square to its last move, including pauses.
    pub fn last_move_at(&self) -> Duration {
        self.last_move_at
    }

    pub fn safe_squares_left(&self) -> usize {
        self.safe_squares_left
    }

    /// Returns the mine layout if the game is over. Until then the layout is secret, and this returns `None`.
    pub fn revealed_layout(&self) -> Option<&Layout> {
        self.layout.as_ref().filter(|_| self.status.is_over())
    }

    /// Returns the squares that have changed since the game was `revision` moves long, in reading order.
    pub fn changed_since(&self, revision: u32) -> Vec<Square> {
        let cover_changed = self.pause_cover_changed_at > revision;
        // Fast path: callers usually ask about the last move only, which needs no scan of the whole board.
        if !cover_changed && self.revision.checked_sub(1) == Some(revision) {
            let mut squares = self.last_changes.clone();
            squares.sort_unstable();
            squares.dedup();
            return squares;
        }
        let has_changed = |&square: &Square| {
            self.changed_at[square] > revision
                || (cover_changed && self.board[square] != Cell::Covered)
        };
        self.board.grid().squares().filter(has_changed).collect()
    }

    /// Whether move number `revision` and all later moves were plain clicks on squares: no start, pause, hint or end.
    /// Always false while the game is not in play, or the mine probabilities are shown.
    pub fn is_uneventful_since(&self, revision: u32) -> bool {
        self.status == Status::Playing && !self.shows_odds && self.last_event_at < revision
    }

    /// Returns the playing time, excluding pauses. `now` is the real time that has passed since the first open.
    pub fn elapsed(&self, now: Duration) -> Duration {
        match self.status {
            Status::Playing => self.played_for + now.saturating_sub(self.last_move_at),
            Status::Ready | Status::Paused | Status::Won | Status::Lost => self.played_for,
        }
    }

    /// Applies a move to the game. A move that comes after the end of the game is ignored.
    pub fn apply(&mut self, TimedMove { at, action }: TimedMove) -> Result<(), NeedsMines> {
        if self.status.is_over() {
            return Ok(());
        }
        let (played_for, status) = (self.elapsed(at), self.status);
        self.last_changes.clear();
        let outcome = match (action, self.status) {
            (Move::Pause, Status::Playing) => self.set_pause_cover(Status::Paused, Outcome::Paused),
            (Move::Resume, Status::Paused) => {
                self.set_pause_cover(Status::Playing, Outcome::Resumed)
            }
            (Move::Abandon, Status::Playing | Status::Paused) => self.abandon(),
            (Move::Pause | Move::Resume | Move::Abandon, _) | (_, Status::Paused) => {
                Outcome::Ignored
            }
            (Move::NoHelp, _) => Outcome::NotHelped,
            (Move::Hint | Move::Nudge, _) => Outcome::Hinted,
            (Move::Odds(is_on), _) => {
                self.shows_odds = is_on;
                Outcome::OddsShown(is_on)
            }
            (Move::Open(square), _) => self.open_one(square)?,
            (Move::Chord(square), _) => self.chord(square)?,
            (Move::Flag(square), _) => self.flag(square),
            (Move::Unflag(square), _) => self.unflag(square),
            (Move::Survive(_), _) => self.survive(action)?,
        };
        // The turn names the move that the player made.
        let action = if let Move::Survive(square) = action { self.press(square) } else { action };
        self.revision += 1;
        if action.square().is_none() || self.status != status || outcome.mine_hit().is_some() {
            self.last_event_at = self.revision;
        }
        let turn = Turn { action, outcome };
        self.effort.count(turn);
        self.last_turn = Some(turn);
        self.last_square = action.square().or(self.last_square);
        self.last_move_at = self.last_move_at.max(at);
        self.played_for = played_for;
        Ok(())
    }

    /// Sets the status for a pause, resume or abandon, and marks the board for a full redraw. Returns `outcome`.
    fn set_pause_cover(&mut self, status: Status, outcome: Outcome) -> Outcome {
        self.status = status;
        self.pause_cover_changed_at = self.revision + 1;
        outcome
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
            Cell::Covered => match self.first {
                Some(first) if self.status == Status::Ready && square != first => {
                    Ok(Outcome::Refused(square, Refusal::NotTheStart(first)))
                }
                _ => self.open(square, vec![square]),
            },
            Cell::Flag => Ok(Outcome::Refused(square, Refusal::ProtectedByFlag)),
            _ => Ok(Outcome::Refused(square, Refusal::AlreadyOpen)),
        }
    }

    fn chord(&mut self, square: Square) -> Result<Outcome, NeedsMines> {
        match self.chorded(square) {
            Ok(covered) => self.open(covered[0], covered),
            Err(refusal) => Ok(Outcome::Refused(square, refusal)),
        }
    }

    /// Returns the covered squares (at least one) that a chord on `square` would open, or why the chord is refused.
    fn chorded(&self, square: Square) -> Result<Vec<Square>, Refusal> {
        let number = self.board[square].number().ok_or(Refusal::NotANumber)?;
        let flags = self.board.around(square, Cell::Flag).count();
        if flags != usize::from(number) {
            return Err(Refusal::WrongFlagCount { number, flags });
        }
        let covered: Vec<Square> = self.board.around(square, Cell::Covered).collect();
        if covered.is_empty() { Err(Refusal::NothingToOpen) } else { Ok(covered) }
    }

    /// Flags the mines that `action` hits, and opens its other squares. That cannot win: a chord hits a mine only if
    /// a wrong flag covers a safe square.
    fn survive(&mut self, action: Move) -> Result<Outcome, NeedsMines> {
        let (mines, safe): (Vec<_>, Vec<_>) =
            self.would_open(action).into_iter().partition(|&at| self.has_mines_as(&[(at, true)]));
        for &mine in &mines {
            self.show(mine, Cell::Flag);
        }
        if let Some(&first) = safe.first() {
            self.open(first, safe)?;
        }
        Ok(mines.first().map_or(Outcome::Ignored, |&mine| Outcome::Survived { mine }))
    }

    /// Opens the covered `squares`, and ends the game if that wins or loses. `first` must equal `squares[0]`.
    fn open(&mut self, first: Square, squares: Vec<Square>) -> Result<Outcome, NeedsMines> {
        // The layout is taken out while the board changes, so that both can be borrowed.
        let layout = self.layout.take().ok_or(NeedsMines { first })?;
        self.first.get_or_insert(first);
        let mines: Vec<Square> = squares.iter().copied().filter(|&at| layout.is_mine(at)).collect();
        let count = self.cascade(&layout, squares);
        self.safe_squares_left -= count;
        let outcome = match mines.first() {
            Some(&mine) => {
                self.lose(&layout, &mines);
                Outcome::Lost { mine }
            }
            None if self.safe_squares_left == 0 => self.win(&layout),
            None => {
                self.status = Status::Playing;
                Outcome::Opened { count, first }
            }
        };
        self.layout = Some(layout);
        Ok(outcome)
    }

    /// Opens the safe squares in `waiting` and flood-fills from each zero. Returns the number of squares opened.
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

    /// Ends the game as lost and reveals the mines. `opened` holds the mines that exploded: a chord can hit several.
    fn lose(&mut self, layout: &Layout, opened: &[Square]) {
        self.show_mines(layout);
        for &mine in opened {
            self.show(mine, Cell::Exploded);
        }
    }

    fn abandon(&mut self) -> Outcome {
        if let Some(layout) = self.layout.clone() {
            self.show_mines(&layout);
        }
        self.set_pause_cover(Status::Lost, Outcome::Abandoned)
    }

    fn show_mines(&mut self, layout: &Layout) {
        for square in layout.grid().squares() {
            match (self.board[square], layout.is_mine(square)) {
                (Cell::Covered, true) => self.show(square, Cell::Mine),
                (Cell::Flag, false) => self.show(square, Cell::WrongFlag),
                // A correct flag stays a flag, but is marked as changed because the loss confirms it.
                (Cell::Flag, true) => self.show(square, Cell::Flag),
                _ => {}
            }
        }
        self.status = Status::Lost;
    }

    fn show(&mut self, square: Square, cell: Cell) {
        self.board[square] = cell;
        self.changed_at[square] = self.revision + 1;
        self.last_changes.push(square);
    }
}

#[cfg(test)]
mod tests;

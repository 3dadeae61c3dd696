//! A game as its player sees it at one moment. These types cannot represent a hidden mine.

use std::time::Duration;

use super::contest::Contest;
use super::eligibility::Eligibility;
use super::game::{GameRecord, RaceEntry};
use super::ids::Token;
use super::origin::Origin;
use super::result::GameResult;
use super::round_setup::Lives;
use crate::engine::rules::{Board, Cell, Game, Kind, Outcome, Rulings, Square, Status, Turn};

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub kind: Kind,
    pub stage: Stage,
    pub rulings: Rulings,
    pub status: Status,
    pub board: Board,
    /// The squares to render, in reading order: the whole board, or only those that the browser needs to redraw.
    pub squares: Vec<Square>,
    /// Whether the game has had only ordinary moves (no pause, hint, start or end) since the browser last drew it.
    pub is_uneventful: bool,
    pub mines_left: isize,
    pub clicks: u32,
    /// How many lives the player has lost, counting a mine that ended the game.
    pub lives_lost: u16,
    pub revision: u32,
    pub elapsed: Duration,
    pub last_turn: Option<Turn>,
    pub shows_odds: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    /// The covered board that a new visitor sees. No game is stored until they make a move.
    Blank,
    Unfinished {
        record: GameRecord,
        /// The square that must be opened first, on a board with preset mines. `None` once the game has begun.
        start: Option<Square>,
        /// Which statistics and rankings the game in progress can still count for.
        eligibility: Eligibility,
    },
    /// The game is over, but its mines stay hidden because other players are still racing on the same board.
    Veiled {
        record: GameRecord,
        is_cut_off: bool,
    },
    Finished {
        record: GameRecord,
        result: GameResult,
    },
}

impl Snapshot {
    pub fn blank() -> Self {
        let kind = Kind::default();
        Self::of(&Game::new(kind.size), kind, &Stage::Blank, Duration::ZERO, None)
    }

    /// Captures a game's state for rendering: the whole board, or only the squares that the browser has yet to show.
    pub fn of(
        game: &Game,
        kind: Kind,
        stage: &Stage,
        since_start: Duration,
        shown_revision: Option<u32>,
    ) -> Self {
        Self {
            kind,
            stage: *stage,
            rulings: Rulings::default(),
            status: game.status(),
            board: game.board().into_owned(),
            squares: match shown_revision {
                Some(revision) => game.changed_since(revision),
                None => kind.size.grid().squares().collect(),
            },
            is_uneventful: shown_revision.is_some_and(|shown| game.is_uneventful_since(shown)),
            mines_left: game.mines_left(),
            clicks: game.effort().clicks,
            lives_lost: game.effort().mines_survived
                + u16::from(
                    game.last_turn()
                        .is_some_and(|turn| matches!(turn.outcome, Outcome::Lost { .. })),
                ),
            revision: game.revision(),
            elapsed: match stage {
                // A recording's stated time may differ a little from the time of its last move.
                Stage::Finished { result, .. } => result.finish.time(),
                _ => game.elapsed(since_start),
            },
            last_turn: game.last_turn(),
            shows_odds: game.shows_odds(),
        }
    }

    pub fn record(&self) -> Option<GameRecord> {
        match self.stage {
            Stage::Blank => None,
            Stage::Unfinished { record, .. }
            | Stage::Veiled { record, .. }
            | Stage::Finished { record, .. } => Some(record),
        }
    }

    pub fn id(&self) -> Option<Token> {
        Some(self.record()?.id)
    }

    pub fn contest(&self) -> Option<Contest> {
        self.record()?.contest
    }

    pub fn start(&self) -> Option<Square> {
        if let Stage::Unfinished { start, .. } = self.stage { start } else { None }
    }

    pub fn result(&self) -> Option<GameResult> {
        if let Stage::Finished { result, .. } = self.stage { Some(result) } else { None }
    }

    pub fn is_abandoned(&self) -> bool {
        self.last_turn.is_some_and(|turn| turn.outcome == Outcome::Abandoned)
    }

    /// Whether the game is ranked, so that asking for help would cost it a personal best or a place in a ranking.
    pub fn is_ranked(&self) -> bool {
        match self.stage {
            Stage::Blank | Stage::Veiled { .. } => true,
            Stage::Unfinished { eligibility, .. } => eligibility.is_ranked(),
            Stage::Finished { result, .. } => result.finish.eligibility.is_ranked(),
        }
    }

    pub fn race(&self) -> Option<RaceEntry> {
        self.record()?.race
    }

    /// Returns the lives that a racer has left, or `None` outside a race.
    pub fn lives_left(&self) -> Option<Lives> {
        Some(self.race()?.lives.after(self.lives_lost))
    }

    pub fn is_race(&self) -> bool {
        self.record().is_some_and(|record| record.origin == Origin::Race)
    }

    pub fn is_cut_off(&self) -> bool {
        match self.stage {
            Stage::Veiled { is_cut_off, .. } => is_cut_off,
            _ => self.result().is_some_and(|result| result.finish.is_cut_off()),
        }
    }

    pub fn is_veiled(&self) -> bool {
        matches!(self.stage, Stage::Veiled { .. })
    }

    /// Hides the mines and wrong flags of a finished game, for use while others still race on the same board.
    pub fn veil(&mut self) {
        let Stage::Finished { record, result } = self.stage else { return };
        self.stage = Stage::Veiled { record, is_cut_off: result.finish.is_cut_off() };
        // Every square is rendered, since a list of only the changed ones would give the mines away.
        self.squares = self.board.grid().squares().collect();
        for &square in &self.squares {
            self.board[square] = match self.board[square] {
                Cell::Mine => Cell::Covered,
                Cell::WrongFlag => Cell::Flag,
                cell => cell,
            };
        }
    }

    /// Whether the browser is to redraw the whole board, and not only the squares that changed.
    pub fn is_whole(&self) -> bool {
        self.squares.len() == self.board.grid().area()
    }

    /// Makes the browser redraw `squares` as well, even if they did not change.
    pub fn also_draw(&mut self, squares: impl Iterator<Item = Square>) {
        if !self.is_whole() {
            self.squares.extend(squares);
            self.squares.sort_unstable();
            self.squares.dedup();
        }
    }
}

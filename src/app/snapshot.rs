//! What leaves the application for a page.

use std::time::Duration;

use super::{GameResult, PlayerId, Token};
use crate::rules::{Board, Game, Kind, Square, Status, Turn};

/// A game at one moment, as its player sees it. It has no place for a hidden mine.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// `None` for the blank board that a newcomer sees, which is not stored.
    pub id: Option<Token>,
    pub owner: Option<PlayerId>,
    pub kind: Kind,
    pub status: Status,
    pub board: Board,
    /// The squares to draw, in reading order: all, or those that the page does not have yet.
    pub squares: Vec<Square>,
    pub mines_left: isize,
    pub revision: u32,
    pub elapsed: Duration,
    pub last_turn: Option<Turn>,
    pub result: Option<GameResult>,
}

impl Snapshot {
    pub fn blank(kind: Kind) -> Self {
        Self::of(&Game::new(kind.size), kind, Duration::ZERO, None)
    }

    /// Whether every square is to be drawn.
    pub fn is_whole(&self) -> bool {
        self.squares.len() == self.board.grid().area()
    }

    pub(super) fn of(game: &Game, kind: Kind, now: Duration, since: Option<u32>) -> Self {
        Self {
            id: None,
            owner: None,
            kind,
            status: game.status(),
            board: game.board().clone(),
            squares: match since {
                Some(revision) => game.changed_since(revision).collect(),
                None => kind.size.grid().squares().collect(),
            },
            mines_left: game.mines_left(),
            revision: game.revision(),
            elapsed: game.elapsed(now),
            last_turn: game.last_turn(),
            result: None,
        }
    }
}

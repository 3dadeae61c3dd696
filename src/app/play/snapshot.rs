//! What leaves the application for a page.

use std::time::Duration;

use crate::app::coaching::Coaching;
use crate::model::{Circumstances, Contest, Eligibility, GameResult, Origin, PlayerId, Token};
use crate::rules::{Board, Game, Kind, Square, Status, Turn};

/// A game at one snapshot, as its player sees it. It has no place for a hidden mine.
#[derive(Clone, Debug)]
pub struct Snapshot {
    /// `None` for the blank board that a newcomer sees, which is not stored.
    pub id: Option<Token>,
    pub owner: Option<PlayerId>,
    pub kind: Kind,
    pub contest: Option<Contest>,
    pub status: Status,
    pub board: Board,
    /// The squares to draw, in reading order: all, or those that the page does not have yet.
    pub squares: Vec<Square>,
    /// The square that has to be opened first, until it is.
    pub start: Option<Square>,
    pub mines_left: isize,
    pub revision: u32,
    pub elapsed: Duration,
    pub last_turn: Option<Turn>,
    pub shows_odds: bool,
    /// As far as is known yet.
    pub eligibility: Eligibility,
    pub result: Option<GameResult>,
    pub coaching: Coaching,
}

impl Snapshot {
    pub fn blank() -> Self {
        let kind = Kind::default();
        Self::of(&Game::new(kind.size), kind, Duration::ZERO, None)
    }

    /// Whether asking for help would cost the game a record or a place.
    pub fn is_ranked(&self) -> bool {
        self.eligibility.is_ranked()
    }

    /// Whether every square is to be drawn.
    pub fn is_whole(&self) -> bool {
        self.squares.len() == self.board.grid().area()
    }

    pub(in crate::app) fn of(game: &Game, kind: Kind, now: Duration, since: Option<u32>) -> Self {
        Self {
            id: None,
            owner: None,
            kind,
            contest: None,
            status: game.status(),
            board: game.board().into_owned(),
            squares: match since {
                Some(revision) => game.changed_since(revision).collect(),
                None => kind.size.grid().squares().collect(),
            },
            start: game.first().filter(|_| game.status() == Status::Ready),
            mines_left: game.mines_left(),
            revision: game.revision(),
            elapsed: game.elapsed(now),
            last_turn: game.last_turn(),
            shows_odds: game.shows_odds(),
            eligibility: Eligibility::of(Circumstances {
                level: kind.level,
                origin: Origin::Dealt,
                effort: game.effort(),
                is_late: false,
                end: None,
            }),
            result: None,
            coaching: Coaching::default(),
        }
    }

    /// A page forgets its marks at each reply, so marked squares are always drawn.
    pub(in crate::app) fn with(mut self, coaching: Coaching) -> Self {
        if !self.is_whole() {
            self.squares.extend(self.start.into_iter().chain(coaching.squares()));
            self.squares.sort_unstable();
            self.squares.dedup();
        }
        Self { coaching, ..self }
    }
}

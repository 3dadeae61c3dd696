//! What the coach must compute for a game in its current state.

use crate::engine::coach::Advice;
use crate::engine::rules::{Board, Game, Move, Outcome, Square, Status, Variant};

/// A request for help with a game: a hint, mine odds, or an explanation of a loss.
#[derive(Debug)]
pub enum Question {
    Nothing,
    /// A request to show again a hint that was computed earlier, so that the solver need not run.
    KnownHint(Advice),
    /// A request for a hint before a game's first square has been opened.
    FirstHint {
        board: Board,
        start: Option<Square>,
    },
    /// A request, during a game, for a hint or for each square's chance of a mine, or both.
    InPlay {
        board: Board,
        hint_near: Option<Square>,
        is_nudge: bool,
        odds: bool,
        variant: Variant,
    },
    /// A request to explain a lost game, in which the player saw `board` and opened the square `mine`.
    Loss {
        board: Board,
        mine: Square,
        /// The safe squares that a losing chord opened along with the mine.
        opened: Vec<Square>,
        variant: Variant,
    },
}

impl Question {
    pub fn about(game: &Game, variant: Variant) -> Self {
        let wants_hint = game.last_turn().is_some_and(|turn| turn.outcome == Outcome::Hinted);
        let board = || game.board().into_owned();
        match game.status() {
            Status::Ready if wants_hint => Self::FirstHint { board: board(), start: game.first() },
            Status::Playing if wants_hint || game.shows_odds() => Self::InPlay {
                board: board(),
                hint_near: game.last_square().filter(|_| wants_hint),
                is_nudge: game.last_turn().is_some_and(|turn| turn.action == Move::Nudge),
                odds: game.shows_odds(),
                variant,
            },
            _ => game.before_the_loss().map_or(Self::Nothing, |(board, mine, opened)| Self::Loss {
                board,
                mine,
                opened,
                variant,
            }),
        }
    }
}

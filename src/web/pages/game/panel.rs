//! The view model that the game page and its htmx updates share.

use std::time::Duration;

use crate::app::{Challengeable, Coaching, Details, GameView};
use crate::engine::proof::Method;
use crate::engine::rules::{Outcome, Refusal, Rulings, Square, Status};
use crate::model::{ContestKind, GameLabel, Origin, Snapshot, Stage};
use crate::text::{self, Message, figures, message, results};
use crate::web::components::{
    BoardShape, Explanation, HeatMap, Identity, ResultFigures, SquareView, Typed, heat_map,
};
use crate::web::error::describe;
use crate::web::paths;
use crate::web::{Links, Visitor};

/// The data that templates need to render one game for one viewer.
pub struct Panel {
    pub links: Links,
    pub identity: Identity,
    pub game: Snapshot,
    pub coaching: Coaching,
    pub explanation: Explanation,
    heats: Option<HeatMap>,
    /// The viewer's best time in games of this board size and variant.
    pub best: Option<Duration>,
    pub is_own: bool,
    pub details: Option<Details>,
    pub challenge: Challengeable,
    pub has_newer_game: bool,
    /// Another unfinished game of the viewer's, which the page offers to return to.
    pub waiting: Option<GameLabel>,
    /// The form field for a leaderboard name, if the page asks the player for one.
    pub naming: Option<Typed>,
    /// A message for the status line, which replaces the usual description of the last move.
    pub news: Option<Message>,
    /// The leaderboard name that the player has just saved.
    pub new_name: Option<String>,
}

impl Panel {
    pub fn new(visitor: &Visitor, view: GameView) -> Self {
        let GameView { game, coaching, is_own, details, challenge, best, offers_name, waiting } =
            view;
        let links = visitor.site.links.clone();
        let explain =
            if game.status.is_over() { Explanation::of_loss } else { Explanation::of_hint };
        let mut explanation = coaching.advice.as_ref().map(explain).unwrap_or_default();
        let heats = coaching.odds.as_ref().map(|odds| heat_map(&game.board, odds));
        explanation.legend = heats.as_ref().map(HeatMap::legend);
        Self {
            links,
            identity: Identity::of(visitor.player),
            has_newer_game: is_own && game.is_abandoned() && !game.is_race(),
            explanation,
            heats,
            game,
            coaching,
            best,
            is_own,
            details,
            challenge,
            waiting,
            naming: offers_name.then(Typed::default),
            news: None,
            new_name: None,
        }
    }

    pub fn shape(&self) -> BoardShape {
        BoardShape::of(self.game.kind, &self.links)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Square]> {
        self.game.squares.chunk_by(|a, b| a.row() == b.row())
    }

    pub fn square(&self, at: Square) -> SquareView {
        let Coaching { advice, odds, .. } = &self.coaching;
        SquareView {
            mark: advice.as_ref().and_then(|advice| advice.marks.get(&at).copied()),
            odds: odds.as_ref().and_then(|odds| odds[at]),
            heat: self.heats.as_ref().and_then(|heats| heats.squares[at]),
            outline: self.explanation.outline(at, self.game.board.grid()),
            is_start: self.game.start() == Some(at),
            // A finished race game must not reveal which flags were right while others are still racing.
            ..SquareView::plain(
                self.game.board[at],
                if self.game.is_veiled() { Status::Playing } else { self.game.status },
            )
        }
    }

    /// Whether any square being redrawn may have gained or lost a flag, so that the mine counter needs redrawing too.
    pub fn has_flag_change(&self) -> bool {
        self.game.squares.iter().any(|&at| self.game.board[at].number().is_none())
    }

    /// Whether the game is in progress and past its first move, so that a new game would lose progress.
    pub fn is_at_stake(&self) -> bool {
        matches!(self.game.status, Status::Playing | Status::Paused) && self.game.revision > 1
    }

    /// Whether the status message reports an ordinary move, such as opening or flagging a square.
    pub fn is_routine(&self) -> bool {
        self.game.last_turn.filter(|_| self.news.is_none()).is_some_and(|turn| match turn.outcome {
            Outcome::Refused(_, refusal) => !matches!(refusal, Refusal::NotTheStart(_)),
            Outcome::Opened { .. }
            | Outcome::Flagged(_)
            | Outcome::Unflagged(_)
            | Outcome::Resumed
            | Outcome::Hinted
            | Outcome::OddsShown(false) => true,
            // The legend beside the board says what the figures are.
            Outcome::OddsShown(true) => self.coaching.odds.is_some(),
            _ => false,
        })
    }

    pub fn moves_address(&self) -> String {
        match self.game.id() {
            Some(id) => self.links.to(paths::Moves { id }),
            None => self.links.to(paths::BlankMoves),
        }
    }

    pub fn variant(&self) -> Message {
        message!("variant-name", variant = self.game.kind.variant)
    }

    pub fn heading(&self) -> Message {
        message!("game-heading", level = self.game.kind.level, variant = self.game.kind.variant)
    }

    /// Returns the timer's text: whole seconds during the game, and hundredths once it is over.
    pub fn timer(&self) -> Message {
        if self.game.status.is_over() {
            figures::seconds(Some(self.game.elapsed))
        } else {
            figures::count(self.game.elapsed.as_secs().try_into().unwrap_or(u32::MAX))
        }
    }

    pub fn best(&self) -> Message {
        figures::seconds(self.best)
    }

    pub fn status(&self) -> Message {
        self.news.clone().unwrap_or_else(|| text::status(&self.game, self.is_own))
    }

    /// Returns the status message to show before the first move, or `None` once a move has been made.
    pub fn welcome(&self) -> Option<Message> {
        (self.game.revision == 0).then(|| text::status(&self.game, self.is_own))
    }

    /// Returns the error message to show if a hint, mine odds or an explanation could not be computed.
    pub fn trouble(&self) -> Option<Message> {
        let Coaching { advice, trouble, .. } = &self.coaching;
        trouble.as_ref().filter(|_| advice.is_none()).map(|error| describe(error).1)
    }

    /// Returns the kind of reasoning that proves the current hint. `None` if there is no hint, or the game is over.
    pub fn method(&self) -> Option<Method> {
        self.coaching.advice.as_ref()?.method.filter(|_| !self.game.status.is_over())
    }

    /// Returns a sentence on which records the game counts for, or which it has set.
    pub fn record(&self) -> Option<Message> {
        match self.game.stage {
            Stage::Unfinished { record, eligibility, .. } => {
                results::in_play(record.origin, eligibility)
            }
            Stage::Finished { result, .. } if self.is_own && self.game.status == Status::Won => {
                Some(results::of_win(&result))
            }
            Stage::Veiled { .. } => Some(message!("race-veiled")),
            Stage::Finished { .. } | Stage::Blank => None,
        }
    }

    /// Returns the notes for a game of the "fair" variant, in which unavoidable guesses are always safe. They say why
    /// it was lost, how many guesses were made safe, and how many moves were too hard for the solver.
    pub fn rulings(&self) -> impl Iterator<Item = Message> {
        let Rulings { forced, unweighed } = self.game.rulings;
        // A recording does not say which of its guesses were made safe.
        let was_played_here = self.game.record().is_none_or(|game| game.origin != Origin::Recorded);
        let is_over =
            self.game.kind.variant.moves_mines() && self.game.status.is_over() && was_played_here;
        let has_hit_mine = self.game.status == Status::Lost && !self.game.is_abandoned();
        let all = [
            (is_over && has_hit_mine && unweighed == 0).then(|| message!("fair-lost")),
            is_over.then(|| message!("fair-forced", forced)),
            (unweighed > 0).then(|| message!("fair-unweighed", moves = unweighed)),
        ];
        all.into_iter().flatten()
    }

    pub fn figures(&self) -> Option<ResultFigures<'_>> {
        Some(ResultFigures { finish: self.game.result()?.finish, details: self.details.as_ref() })
    }

    pub fn is_streak_held(&self) -> bool {
        let result = self.game.result().filter(|_| self.is_own && self.waiting.is_some());
        result.is_some_and(|result| result.finish.eligibility.is_streak_held())
    }

    pub fn is_daily(&self) -> bool {
        self.game.contest().is_some_and(|contest| matches!(contest.kind, ContestKind::Daily(_)))
    }
}

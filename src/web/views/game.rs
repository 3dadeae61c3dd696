//! The game page, and the fragment that brings it up to date. They share their templates.

use std::time::Duration;

use askama::Template;
use axum::response::{IntoResponse, Response};

use super::square::SquareView;
use super::wording::{self, Seconds};
use super::{Controls, Focus, Frame, Mode, Offer, SizeForm, Tool, TypedMove, render, standing};
use crate::app::{self, Coaching, Snapshot};
use crate::model::Token;
use crate::rules::{Level, Square, Status};
use crate::web::Links;
use crate::web::error::Result;

/// A game, and how it relates to whoever is looking.
pub struct GameView {
    pub links: Links,
    pub game: Snapshot,
    /// The viewer's best time for this kind of game.
    pub best: Option<Duration>,
    pub is_own: bool,
    pub has_newer_game: bool,
    pub offers_name: bool,
    /// Where this win may have moved its player up.
    pub leaderboard: Option<String>,
    /// The result of a daily, to copy.
    pub share: Option<String>,
}

impl GameView {
    fn rows(&self) -> impl Iterator<Item = &[Square]> {
        self.game.squares.chunk_by(|a, b| a.row() == b.row())
    }

    fn square(&self, at: Square) -> SquareView {
        let Coaching { advice, odds, .. } = &self.game.coaching;
        SquareView {
            mark: advice.as_ref().and_then(|advice| advice.marks.get(&at).copied()),
            odds: odds.as_ref().and_then(|odds| odds[at]),
            is_start: self.game.start == Some(at),
            ..SquareView::plain(self.game.board[at], self.game.status)
        }
    }

    pub(super) fn level(&self) -> &'static str {
        self.game.kind.level.map_or("custom", Into::into)
    }

    pub(super) fn title(&self) -> String {
        wording::title(self.game.kind)
    }

    /// Whether the page should skip painting the rows that are out of view.
    pub(super) fn is_huge(&self) -> bool {
        self.game.board.grid().area() > 1500
    }

    fn moves_address(&self) -> String {
        self.links.moves(self.game.id.as_ref())
    }

    fn timer(&self) -> String {
        if self.game.status.is_over() {
            Seconds(self.game.elapsed).to_string()
        } else {
            self.game.elapsed.as_secs().to_string()
        }
    }

    fn best(&self) -> String {
        wording::seconds(self.best)
    }

    pub(super) fn status(&self) -> String {
        wording::status(&self.game, self.is_own)
    }

    /// What the coach has to say.
    pub(super) fn advice(&self) -> &str {
        let Coaching { advice, trouble, .. } = &self.game.coaching;
        advice.as_ref().map(|advice| &advice.words).or(trouble.as_ref()).map_or("", String::as_str)
    }

    /// Once a game is over, the advice is part of its result.
    fn hint(&self) -> &str {
        if self.game.status.is_over() { "" } else { self.advice() }
    }

    fn is_new_best(&self) -> bool {
        self.is_own && self.game.result.is_some_and(|result| result.is_new_best())
    }

    fn record(&self) -> Option<String> {
        match self.game.result {
            Some(result) if self.is_own && self.game.status == Status::Won => {
                Some(standing::of_win(&result, self.game.kind))
            }
            None => self
                .game
                .unranked
                .and_then(|reason| standing::in_play(reason, self.game.used_pause))
                .map(Into::into),
            Some(_) => None,
        }
    }
}

#[derive(Template)]
#[template(path = "game/page.html")]
pub struct GamePage {
    frame: Frame,
    view: GameView,
    controls: Controls,
    /// Names a newcomer's board, which has no id yet.
    ticket: Option<Token>,
    pub custom: SizeForm,
    pub typed: TypedMove,
    pub offer: Option<Offer>,
}

impl GamePage {
    pub fn new(frame: Frame, view: GameView, controls: Controls) -> Self {
        Self {
            ticket: view.game.id.is_none().then(app::new_token),
            custom: SizeForm::showing(view.game.kind.size),
            typed: TypedMove::default(),
            offer: None,
            frame,
            view,
            controls,
        }
    }
}

#[derive(Template)]
#[template(path = "game/update.html")]
pub struct Update {
    view: GameView,
}

impl Update {
    /// The headers let the script judge a reply before anything is swapped in.
    pub fn reply(view: GameView) -> Result<Response> {
        let headers = [
            ("game-moves", view.moves_address()),
            ("game-revision", view.game.revision.to_string()),
        ];
        Ok((headers, render(&Self { view })?).into_response())
    }
}

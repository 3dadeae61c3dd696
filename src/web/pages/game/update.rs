//! The fragment that brings the game page up to date. It shares the page's templates.

use askama::Template;
use axum::Extension;
use axum::response::{IntoResponse, Response};

use super::ending::GameEnding;
use super::panel::Panel;
use crate::app::{Challengeable, GameView, Mode};
use crate::engine::rules::{Square, Status, Variant};
use crate::model::Ending;
use crate::text::{figures, message, results};
use crate::web::components::SquareRole;
use crate::web::http::headers::ForScript;
use crate::web::{Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/game/update.html")]
pub struct Update {
    view: Panel,
    ending: Option<GameEnding>,
}

impl Update {
    /// Renders the HTML that updates the game page after a move. Its headers name the game and its move count, so that
    /// JavaScript can drop a stale response.
    pub async fn reply(visitor: &Visitor, view: GameView) -> Result<Response> {
        let view = Panel::new(visitor, view);
        let ending = GameEnding::load(visitor, &view).await;
        let headers = [
            ("game-moves", view.moves_address()),
            ("game-revision", view.game.revision.to_string()),
        ];
        let bare = view.game.is_uneventful.then_some(Extension(ForScript));
        Ok((
            headers,
            bare,
            visitor.render_board(view.game.squares.len(), Self { view, ending }).await?,
        )
            .into_response())
    }
}

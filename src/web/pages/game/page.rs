//! The game page.

use askama::Template;
use axum::extract::Query;
use axum::response::Html;

use super::controls::{Controls, Focus, Mode, SizeForm, Tool, TypedMove};
use super::offer::Offer;
use super::panel::{self, Panel};
use crate::app::{self, Snapshot};
use crate::model::Token;
use crate::rules::{Level, Status};
use crate::web::components::Frame;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::id::Id;
use crate::web::render::render;
use crate::web::visitor::Visitor;
use crate::web::wording::Seconds;

#[derive(Template)]
#[template(path = "pages/game/page.html")]
pub struct GamePage {
    frame: Frame,
    view: Panel,
    controls: Controls,
    /// Names a newcomer's board, which has no id yet.
    ticket: Option<Token>,
    pub custom: SizeForm,
    pub typed: TypedMove,
    pub offer: Option<Offer>,
}

impl GamePage {
    pub fn new(frame: Frame, view: Panel, controls: Controls) -> Self {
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

pub async fn current(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    show(&visitor, visitor.site.app.current_game(visitor.player).await?, &query).await
}

pub async fn by_id(
    visitor: Visitor,
    Id(id): Id,
    Query(query): Query<Fields>,
) -> Result<Html<String>> {
    show(&visitor, visitor.view(id).await?, &query).await
}

async fn show(visitor: &Visitor, game: Snapshot, query: &Fields) -> Result<Html<String>> {
    let controls = Controls::from_query(query, game.board.grid());
    render(&load(visitor, game, controls).await?)
}

pub async fn load(visitor: &Visitor, game: Snapshot, controls: Controls) -> Result<GamePage> {
    let current = visitor.site.app.current_label(visitor.player).await?.map(|label| label.id);
    let mut view = panel::view(visitor, game).await?;
    view.has_newer_game = view.game.id.is_some() && view.is_own && view.game.id != current;
    Ok(GamePage::new(visitor.frame().await?, view, controls))
}

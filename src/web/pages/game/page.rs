//! The game page.

use askama::Template;
use axum::extract::{Path, Query, State};
use axum::response::{Html, Redirect};

use super::controls::{Controls, Focus, SizeForm, Tool, TypedMove};
use super::offer::Offer;
use super::panel::Panel;
use crate::app::{self, GameView, Mode};
use crate::model::Token;
use crate::rules::{Level, Status};
use crate::text::{figures, message, names};
use crate::web::components::Frame;
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::render::render;
use crate::web::site::Site;
use crate::web::visitor::Visitor;
use crate::web::{filters, paths};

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
    pub async fn load(visitor: &Visitor, view: GameView, controls: Controls) -> Result<Self> {
        let current = visitor.site.app.current_label(visitor.player).await?.map(|label| label.id);
        let (id, size) = (view.game.id(), view.game.kind.size);
        let has_newer_game = view.is_own && id.is_some() && id != current;
        Ok(Self {
            frame: Frame::of(visitor).await?,
            view: Panel { has_newer_game, ..Panel::new(visitor, view) },
            controls,
            ticket: id.is_none().then(app::new_token),
            custom: SizeForm::showing(size),
            typed: TypedMove::default(),
            offer: None,
        })
    }
}

pub async fn current(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    show(&visitor, visitor.site.app.view_current(visitor.player).await?, &query).await
}

pub async fn by_id(
    visitor: Visitor,
    paths::Game { id }: paths::Game,
    Query(query): Query<Fields>,
) -> Result<Html<String>> {
    match visitor.site.app.view(visitor.player, id).await {
        // If a browser blocks cookies, the redirect after its first move arrives here as a
        // stranger. It is told the real cause.
        Err(app::Error::NoSuchGame) if visitor.player.is_none() => Err(Error::NoCookie),
        view => show(&visitor, view?, &query).await,
    }
}

async fn show(visitor: &Visitor, view: GameView, query: &Fields) -> Result<Html<String>> {
    let controls = Controls::from_query(query, view.game.board.grid());
    render(visitor.language, &GamePage::load(visitor, view, controls).await?)
}

/// Leads from any address under a game's own back to that game.
pub async fn redirect(State(site): State<Site>, Path(name): Path<String>) -> Redirect {
    Redirect::to(
        &Token::parse(&name)
            .map_or_else(|| site.links.to(paths::Home), |id| site.links.to(paths::Game { id })),
    )
}

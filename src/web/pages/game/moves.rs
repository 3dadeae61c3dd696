//! The handlers that receive a game's moves.
//!
//! The futures of the rare branches are boxed. They hold whole pages, and would otherwise be copied with every move.

use axum::Form;
use axum::response::{IntoResponse, Redirect, Response};

use super::controls::{Controls, Focus, Tool};
use super::move_form;
use super::offer::{Offer, OfferFragment};
use super::page::GamePage;
use super::update::Update;
use crate::app::{self, GameView, RaceError};
use crate::engine::rules::Kind;
use crate::model::Token;
use crate::web::paths;
use crate::web::{Error, Fields, Result, Visitor};

pub async fn play(
    visitor: Visitor,
    paths::Moves { id }: paths::Moves,
    Form(fields): Form<Fields>,
) -> Result<Response> {
    let player = visitor.known_player()?;
    match move_form::read(&fields) {
        Ok(batch) => {
            visitor.check_move_rate(batch.inputs.len())?;
            let outcome = visitor.app.games.play(player, id, batch).await;
            reply(&visitor, id, &fields, outcome).await
        }
        Err(error) => Box::pin(refuse(&visitor, Some(id), &fields, error)).await,
    }
}

/// Handles the first moves of a visitor who has no game yet. It creates the game, and the player if needed.
pub async fn play_blank(mut visitor: Visitor, Form(fields): Form<Fields>) -> Result<Response> {
    // The moves are checked first, so that a mistake stores nothing.
    let checked = move_form::read(&fields).and_then(|batch| {
        batch.moves(Kind::default().size.grid(), false).map_err(app::Error::from)?;
        Ok(batch)
    });
    let batch = match checked {
        Ok(batch) => batch,
        Err(error) => return Box::pin(refuse(&visitor, None, &fields, error)).await,
    };
    visitor.check_move_rate(batch.inputs.len())?;
    let player = visitor.enrol_to_play(&fields).await?;
    let id = visitor.app.games.deal_blank(player, Token::parse(fields.text("ticket"))).await?;
    reply(&visitor, id, &fields, visitor.app.games.play(player, id, batch).await).await
}

async fn reply(
    visitor: &Visitor,
    id: Token,
    fields: &Fields,
    outcome: app::Result<GameView>,
) -> Result<Response> {
    let controls = Controls::from_form(fields);
    let redirect = |controls: Controls| {
        Ok(Redirect::to(&visitor.site.links.with_query(paths::Game { id }, controls.query()))
            .into_response())
    };
    let open_help = Controls { asking: Some(Tool::Help), focus: None, ..controls };
    match outcome {
        Ok(view) if visitor.wants_fragment => Update::reply(visitor, view).await,
        Ok(_) if fields.is_on("help") => redirect(open_help),
        Ok(view) => {
            let focus = move_form::focus(fields, view.game.board.grid());
            redirect(Controls { focus, ..controls })
        }
        Err(app::Error::NeedsConsent) => redirect(open_help),
        Err(app::Error::NoBoardFound(kind)) => {
            Box::pin(offer_other_boards(visitor, id, kind, controls)).await
        }
        Err(error @ (app::Error::InvalidMove(_) | app::Error::Race(RaceError::NoHelp))) => {
            Box::pin(refuse(visitor, Some(id), fields, error.into())).await
        }
        Err(error) => Err(error.into()),
    }
}

/// Responds to a first open for which no board could be generated.
async fn offer_other_boards(
    visitor: &Visitor,
    id: Token,
    kind: Kind,
    controls: Controls,
) -> Result<Response> {
    let offer = Offer { links: visitor.site.links.clone(), id, kind };
    if visitor.wants_fragment {
        return visitor.render_invalid(&OfferFragment { offer });
    }
    let view = visitor.app.games.view(visitor.player, id).await?;
    let mut page = GamePage::load(visitor, view, controls).await?;
    page.offer = Some(offer);
    page.refuse(visitor).await
}

/// Responds to an invalid move. Without JavaScript, it shows the game page with the error and the move to correct.
async fn refuse(
    visitor: &Visitor,
    id: Option<Token>,
    fields: &Fields,
    error: Error,
) -> Result<Response> {
    if visitor.wants_fragment {
        return Err(error);
    }
    let view = match id {
        Some(id) => visitor.app.games.view(visitor.player, id).await?,
        None => visitor.app.games.view_blank(visitor.player).await?,
    };
    let controls =
        Controls { focus: Some(Focus::Tool(Tool::Typed)), ..Controls::from_form(fields) };
    let mut page = GamePage::load(visitor, view, controls).await?;
    page.typed.error = Some(error.message());
    if let Error::App(app::Error::InvalidMove(invalid)) = error {
        page.typed.text =
            if fields.is_on("turned") { fields.text("move").into() } else { invalid.text };
    }
    page.refuse(visitor).await
}

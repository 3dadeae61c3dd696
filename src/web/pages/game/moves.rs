//! Making moves.

use axum::Form;
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Redirect, Response};

use super::controls::{Controls, Focus, Mode, TypedMove};
use super::move_form::{self, InvalidMove};
use super::offer::{Offer, OfferFragment};
use super::panel;
use super::update::Update;
use crate::app::{self, Snapshot};
use crate::model::Token;
use crate::rules::Kind;
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::http::wants_fragment;
use crate::web::links::NEW_GAME;
use crate::web::render::render_invalid;
use crate::web::site::Site;
use crate::web::visitor::Visitor;

pub async fn play(
    mut visitor: Visitor,
    Path(name): Path<String>,
    headers: HeaderMap,
    Form(fields): Form<Fields>,
) -> Result<Response> {
    let app = visitor.site.app.clone();
    let (id, kind) = if name == NEW_GAME {
        (None, Kind::default())
    } else {
        let id = Token::parse(&name).ok_or(Error::NotFound)?;
        let kind = app.kind_of(visitor.player.ok_or(Error::NoCookie)?, id).await?;
        (Some(id), kind)
    };
    let chording =
        move_form::has_pressed_square(&fields) && visitor.frame().await?.settings.chording;
    let batch = match move_form::read(&fields, kind.size.grid(), chording) {
        Ok(batch) => batch,
        Err(invalid) if wants_fragment(&headers) => {
            return Err(Error::Invalid(invalid.error.to_string()));
        }
        Err(invalid) => return refuse(&visitor, id, &fields, invalid).await,
    };
    let controls = Controls {
        mode: Mode::of(&fields),
        focus: move_form::focus(&fields, &batch),
        asking: None,
    };

    let (player, id) = if let Some(known) = visitor.player.zip(id) {
        known
    } else {
        let player = visitor.enrol_to_play().await?;
        (player, app.deal_blank(player, Token::parse(fields.text("ticket"))).await?)
    };
    let show = |controls: Controls| {
        Redirect::to(&controls.address(visitor.site.links.game(id))).into_response()
    };
    if let asking @ Some(_) = move_form::pressed_for_help(&fields, kind.size.grid())
        && visitor.view(id).await?.is_ranked()
    {
        return Ok(show(Controls { focus: None, asking, ..controls }));
    }
    let game = match app.play(player, id, batch).await {
        Err(app::Error::NoBoardFound(error)) => {
            let offer = Offer { links: visitor.site.links.clone(), kind, error };
            if wants_fragment(&headers) {
                return render_invalid(&OfferFragment { offer });
            }
            let mut page = super::page::load(
                &visitor,
                visitor.view(id).await?,
                Controls { focus: None, ..controls },
            )
            .await?;
            page.offer = Some(offer);
            return render_invalid(&page);
        }
        game => game?,
    };
    if wants_fragment(&headers) {
        Update::reply(panel::view(&visitor, game).await?)
    } else {
        Ok(show(controls))
    }
}

pub async fn back_to_game(State(site): State<Site>, Path(name): Path<String>) -> Redirect {
    Redirect::to(&Token::parse(&name).map_or_else(|| site.links.home(), |id| site.links.game(id)))
}

async fn refuse(
    visitor: &Visitor,
    id: Option<Token>,
    fields: &Fields,
    invalid: InvalidMove,
) -> Result<Response> {
    let game = match id {
        Some(id) => visitor.view(id).await?,
        None => Snapshot::blank(),
    };
    let controls = Controls { mode: Mode::of(fields), focus: Some(Focus::TypedMove), asking: None };
    let mut page = super::page::load(visitor, game, controls).await?;
    page.typed = TypedMove { text: invalid.typed, error: Some(invalid.error.to_string()) };
    render_invalid(&page)
}

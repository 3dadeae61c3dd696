//! The page where a room's member changes their name and the host sets up the rounds. Without JavaScript it never
//! reloads itself, because that would clear half-typed input.

use askama::Template;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::commands::carry_out;
use super::setup_form::{self, SetupForm};
use crate::app::{RoomCommand, RoomView};
use crate::text::message;
use crate::web::components::{Frame, RaceStrip, Typed};
use crate::web::{Fields, Optional, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/races/settings.html")]
pub struct RoomSettingsPage {
    frame: Frame,
    strip: RaceStrip,
    name: Typed,
    setup: SetupForm,
}

impl RoomSettingsPage {
    pub async fn load(visitor: &Visitor, view: RoomView, name: Typed) -> Result<Self> {
        let setup = SetupForm::new(view.room.next_setup, &Fields::default());
        let strip = RaceStrip { links: visitor.site.links.clone(), view, is_beside_board: false };
        Ok(Self { frame: Frame::of(visitor).await?, strip, name, setup })
    }

    fn source(&self) -> String {
        self.frame.links.to(paths::RoomSettings { id: self.strip.view.room.id })
    }
}

pub async fn show(
    visitor: Visitor,
    paths::RoomSettings { id }: paths::RoomSettings,
) -> Result<Response> {
    let view = visitor.app.rooms.room(visitor.player, id).await?;
    let Some(text) = view.own().map(|seat| seat.name.clone()) else {
        return Ok(visitor.redirect(paths::Room { id }).into_response());
    };
    let page = RoomSettingsPage::load(&visitor, view, Typed { text, error: None }).await?;
    Ok(visitor.render(&page)?.into_response())
}

/// Saves the host's choices for the next round. If one is invalid, it shows the form again as it was filled in.
pub async fn choose(
    visitor: Visitor,
    paths::RoomSettings { id }: paths::RoomSettings,
    Optional(fields): Optional,
) -> Result<Response> {
    let choosing =
        async { carry_out(&visitor, id, RoomCommand::Choose(setup_form::read(&fields)?)).await };
    let error = match choosing.await {
        Err(error) if error.status() == StatusCode::UNPROCESSABLE_ENTITY => error,
        outcome => return outcome.map(IntoResponse::into_response),
    };
    let view = visitor.app.rooms.room(visitor.player, id).await?;
    let Some(text) = view.own().filter(|_| view.may_lead()).map(|seat| seat.name.clone()) else {
        return Err(error);
    };
    let mut setup = SetupForm::new(view.room.next_setup, &fields);
    setup.error = Some(error.message());
    let page = RoomSettingsPage::load(&visitor, view, Typed { text, error: None }).await?;
    visitor.render_invalid(&RoomSettingsPage { setup, ..page })
}

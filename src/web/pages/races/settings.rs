//! The page where a room's member changes their name and the host chooses the board. Without JavaScript it never
//! reloads itself, because that would clear half-typed input.

use askama::Template;
use axum::response::{IntoResponse, Response};

use super::round_form::RoundForm;
use crate::app::RoomView;
use crate::text::message;
use crate::web::components::{Frame, RaceStrip, Typed};
use crate::web::{Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/races/settings.html")]
pub struct RoomSettingsPage {
    frame: Frame,
    strip: RaceStrip,
    name: Typed,
}

impl RoomSettingsPage {
    pub async fn load(visitor: &Visitor, view: RoomView, name: Typed) -> Result<Self> {
        let strip = RaceStrip { links: visitor.site.links.clone(), view, is_beside_board: false };
        Ok(Self { frame: Frame::of(visitor).await?, strip, name })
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

//! The confirmation pages for giving up a round and for leaving a room.

use askama::Template;
use axum::response::{IntoResponse, Response};

use crate::model::Room;
use crate::text::{Message, message};
use crate::web::components::Frame;
use crate::web::{Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/races/confirm.html")]
struct ConfirmPage {
    frame: Frame,
    room: Room,
    question: Message,
    consequences: Vec<Message>,
    /// The URL that the confirmation form is posted to if the player accepts.
    action: String,
    accept: Message,
    decline: Message,
}

pub async fn give_up(
    visitor: Visitor,
    path @ paths::GiveUp { id }: paths::GiveUp,
) -> Result<Response> {
    let view = visitor.app.rooms.room(visitor.player, id).await?;
    if view.game_in_play().is_none() {
        return Ok(visitor.redirect(paths::Room { id }).into_response());
    }
    let page = ConfirmPage {
        frame: Frame::of(&visitor).await?,
        room: view.room,
        question: message!("give-up-question"),
        consequences: vec![message!("give-up-consequence")],
        action: visitor.site.links.to(path),
        accept: message!("race-give-up"),
        decline: message!("leave-decline"),
    };
    Ok(visitor.render(&page)?.into_response())
}

pub async fn leave(
    visitor: Visitor,
    path @ paths::LeaveRoom { id }: paths::LeaveRoom,
) -> Result<Response> {
    let view = visitor.app.rooms.room(visitor.player, id).await?;
    let Some(points) = view.own().map(|seat| seat.points) else {
        return Ok(visitor.redirect(paths::Room { id }).into_response());
    };
    let is_racing = view.is_dealt_in();
    let has_successor = view.room.is_host(visitor.player) && view.room.seats.len() > 1;
    let consequences = [
        Some(message!("leave-room-consequence", points)),
        is_racing.then(|| message!("leave-room-mid-round")),
        has_successor.then(|| message!("leave-room-as-host")),
    ];
    let page = ConfirmPage {
        frame: Frame::of(&visitor).await?,
        room: view.room,
        question: message!("leave-room-question"),
        consequences: consequences.into_iter().flatten().collect(),
        action: visitor.site.links.to(path),
        accept: message!("room-leave"),
        decline: message!("leave-room-decline"),
    };
    Ok(visitor.render(&page)?.into_response())
}

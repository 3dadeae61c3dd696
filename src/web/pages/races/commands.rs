//! The handlers of the forms on a race room's page. Most redirect back to the room.

use axum::extract::State;
use axum::response::Redirect;

use super::setup_form;
use crate::app::{self, RaceError, RoomCommand};
use crate::model::{RowId, Token};
use crate::web::http::Action;
use crate::web::{Fields, Optional, Result, Site, Visitor, paths};

pub async fn leave(
    visitor: Visitor,
    paths::LeaveRoom { id }: paths::LeaveRoom,
    _: Optional,
) -> Result<Redirect> {
    let _ = carry_out(&visitor, id, RoomCommand::Leave).await?;
    Ok(visitor.redirect(paths::Races))
}

pub async fn remove(
    visitor: Visitor,
    paths::RemoveRacer { id }: paths::RemoveRacer,
    Optional(fields): Optional,
) -> Result<Redirect> {
    carry_out(&visitor, id, RoomCommand::Remove(RowId(fields.choice("seat").unwrap_or(0)))).await
}

pub async fn start(
    visitor: Visitor,
    paths::StartRound { id }: paths::StartRound,
    Optional(fields): Optional,
) -> Result<Redirect> {
    let command =
        RoomCommand::Start { round: fields.choice("round"), change: setup_form::read(&fields)? };
    lead(&visitor, id, &fields, command).await
}

pub async fn lock(
    visitor: Visitor,
    paths::LockRoom { id }: paths::LockRoom,
    Optional(fields): Optional,
) -> Result<Redirect> {
    lead(&visitor, id, &fields, RoomCommand::Lock(fields.is_on("locked"))).await
}

pub async fn change_code(
    visitor: Visitor,
    paths::ChangeCode { id }: paths::ChangeCode,
    Optional(fields): Optional,
) -> Result<Redirect> {
    lead(&visitor, id, &fields, RoomCommand::ChangeCode { shown: fields.choice("code") }).await
}

pub async fn give_up(
    visitor: Visitor,
    paths::GiveUp { id }: paths::GiveUp,
    Optional(fields): Optional,
) -> Result<Redirect> {
    carry_out(&visitor, id, RoomCommand::GiveUp { round: fields.choice("round") }).await
}

pub async fn end(
    visitor: Visitor,
    paths::EndRound { id }: paths::EndRound,
    Optional(fields): Optional,
) -> Result<Redirect> {
    lead(&visitor, id, &fields, RoomCommand::End { round: fields.choice("round") }).await
}

/// Redirects a GET of a room's form URL, such as `/races/{id}/join`, to the room's page.
pub async fn redirect(State(site): State<Site>, paths::Room { id }: paths::Room) -> Redirect {
    Redirect::to(&site.links.to(paths::Room { id }))
}

/// Carries out a host's command, and returns to the projector view if the form was there.
async fn lead(
    visitor: &Visitor,
    id: Token,
    fields: &Fields,
    command: RoomCommand,
) -> Result<Redirect> {
    let to_room = carry_out(visitor, id, command).await?;
    Ok(if fields.is_on("screen") { visitor.redirect(paths::Projector { id }) } else { to_room })
}

pub(super) async fn carry_out(
    visitor: &Visitor,
    id: Token,
    command: RoomCommand,
) -> Result<Redirect> {
    visitor.check_rate(Action::Room)?;
    let player = visitor.player.ok_or(app::Error::Race(RaceError::NotTheHost))?;
    visitor.app.rooms.command(player, id, command).await?;
    Ok(visitor.redirect(paths::Room { id }))
}

//! The handlers of the forms on a race room's page. Most redirect back to the room.

use axum::extract::State;
use axum::response::{IntoResponse, Redirect, Response};

use super::{room, round_form};
use crate::app::{self, RaceError, RoomCommand};
use crate::model::{Name, RowId, Token};
use crate::web::components::Typed;
use crate::web::http::Action;
use crate::web::{Error, Optional, Result, Site, Visitor, paths};

pub async fn join(
    mut visitor: Visitor,
    paths::JoinRoom { id }: paths::JoinRoom,
    Optional(fields): Optional,
) -> Result<Response> {
    let (text, app) = (fields.text("name"), visitor.app.clone());
    let joining = async {
        let name: Name = text.parse().map_err(app::Error::Name)?;
        match app.rooms.check_join(visitor.player, id, &name).await {
            // A new visitor who submits twice has no cookie yet, so the name may be taken by their own first request.
            Err(app::Error::Name(_))
                if visitor.player.is_none() && fields.get("newcomer").is_some() => {}
            checked => checked?,
        }
        visitor.enrol(&fields).await?;
        carry_out(&visitor, id, RoomCommand::Join(name)).await
    };
    match joining.await {
        Ok(room) => Ok(room.into_response()),
        Err(error @ Error::App(app::Error::Name(_) | app::Error::Race(RaceError::Full { .. }))) => {
            room::refuse(
                &visitor,
                id,
                Typed { text: text.to_owned(), error: Some(error.message()) },
            )
            .await
        }
        Err(error) => Err(error),
    }
}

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
    let board = round_form::read(&fields)?;
    carry_out(&visitor, id, RoomCommand::Start { round: fields.choice("round"), board }).await
}

pub async fn choose(
    visitor: Visitor,
    paths::RoomSettings { id }: paths::RoomSettings,
    Optional(fields): Optional,
) -> Result<Redirect> {
    carry_out(&visitor, id, RoomCommand::Choose(round_form::read(&fields)?)).await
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
    carry_out(&visitor, id, RoomCommand::End { round: fields.choice("round") }).await
}

/// Redirects a GET of a room's form URL, such as `/races/{id}/join`, to the room's page.
pub async fn redirect(State(site): State<Site>, paths::Room { id }: paths::Room) -> Redirect {
    Redirect::to(&site.links.to(paths::Room { id }))
}

async fn carry_out(visitor: &Visitor, id: Token, command: RoomCommand) -> Result<Redirect> {
    visitor.check_rate(Action::Room)?;
    let player = visitor.player.ok_or(app::Error::Race(RaceError::NotTheHost))?;
    visitor.app.rooms.command(player, id, command).await?;
    Ok(visitor.redirect(paths::Room { id }))
}

//! Joining a room: the page at which its code is typed, and taking a seat.

use askama::Template;
use axum::extract::Query;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::commands::carry_out;
use super::room;
use crate::app::{self, RaceError, RoomCommand};
use crate::model::{Name, Role, Token};
use crate::text::message;
use crate::web::components::{Frame, Typed};
use crate::web::http::Action;
use crate::web::{Error, Fields, Optional, Result, Visitor, filters, paths};

#[derive(Template)]
#[template(path = "pages/races/join.html")]
struct JoinPage {
    frame: Frame,
    code: Typed,
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Response> {
    let (status, error) = match query.get("code") {
        None => (StatusCode::OK, None),
        Some(_) => match find_room(&visitor, &query).await {
            Ok(Some(id)) => return Ok(visitor.redirect(paths::Room { id }).into_response()),
            Ok(None) => (StatusCode::NOT_FOUND, Some(message!("error-no-such-code"))),
            Err(error) if error.status().is_server_error() => return Err(error),
            Err(error @ Error::TooOften(_)) => return Err(error),
            Err(error) => (error.status(), Some(error.message())),
        },
    };
    let code = Typed { text: query.text("code").into(), error };
    Ok((status, visitor.render(&JoinPage { frame: Frame::of(&visitor).await?, code })?)
        .into_response())
}

async fn find_room(visitor: &Visitor, query: &Fields) -> Result<Option<Token>> {
    let code = query.choice("code").ok_or(Error::Invalid(message!("error-code-digits")))?;
    visitor.check_rate(Action::CodeAttempt)?;
    Ok(visitor.app.rooms.find_room(visitor.player, code).await?)
}

/// Seats the visitor in a room, or changes their name or role there.
pub async fn take_seat(
    mut visitor: Visitor,
    paths::JoinRoom { id }: paths::JoinRoom,
    Optional(fields): Optional,
) -> Result<Response> {
    let (app, role) = (visitor.app.clone(), role(&fields));
    // A member who only changes their role keeps their name.
    let text = match fields.get("name") {
        Some(text) => text.to_owned(),
        None => app
            .rooms
            .room(visitor.player, id)
            .await?
            .own()
            .map(|seat| seat.name.clone())
            .unwrap_or_default(),
    };
    let joining = async {
        let name: Name = text.parse().map_err(app::Error::Name)?;
        match app.rooms.check_join(visitor.player, id, &name, role).await {
            // A new visitor who submits twice has no cookie yet, so the name may be taken by their own first request.
            Err(app::Error::Name(_))
                if visitor.player.is_none() && fields.get("newcomer").is_some() => {}
            checked => checked?,
        }
        visitor.enrol(&fields).await?;
        carry_out(&visitor, id, RoomCommand::Join(name, role)).await
    };
    match joining.await {
        Ok(room) => Ok(room.into_response()),
        Err(error @ Error::App(app::Error::Name(_) | app::Error::Race(RaceError::Full { .. }))) => {
            room::refuse(&visitor, id, Typed { text, error: Some(error.message()) }).await
        }
        Err(error) => Err(error),
    }
}

/// Returns the role that a form's `watch` field asks for, if it has that field.
pub(super) fn role(fields: &Fields) -> Option<Role> {
    fields.get("watch").map(|_| if fields.is_on("watch") { Role::Watcher } else { Role::Racer })
}

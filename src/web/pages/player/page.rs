//! The account page, and the handlers that sign out and delete a player.

use askama::Template;
use axum::Form;
use axum::extract::Query;
use axum::response::{Html, IntoResponse, Response};

use crate::app;
use crate::model::PlayerId;
use crate::text::{Message, message};
use crate::web::components::Frame;
use crate::web::{Error, Fields, Optional, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/player/page.html")]
pub struct PlayerPage {
    frame: Frame,
    /// A notice that confirms what the player has just done, such as saving their name.
    news: Option<Message>,
    invalid: Option<InvalidField>,
}

/// An invalid form field: its name, the text that was typed, and the error message.
pub struct InvalidField {
    pub field: &'static str,
    pub typed: String,
    pub error: Message,
}

impl PlayerPage {
    fn invalid_field(&self, field: &str) -> Option<&InvalidField> {
        self.invalid.as_ref().filter(|invalid| invalid.field == field)
    }
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let news = match (query.text("done"), visitor.player) {
        ("name" | "sign-in", None) => Some(visitor.no_cookie().not_kept()),
        ("name", _) => Some(message!("player-name-saved")),
        ("sign-in", _) => Some(message!("player-signed-in")),
        ("key", _) => Some(message!("player-key-kept")),
        ("sign-out", None) => Some(message!("player-signed-out")),
        ("delete", None) => Some(message!("player-deleted", days = app::SAFETY_COPY_DAYS)),
        _ => None,
    };
    visitor.render(&PlayerPage { frame: Frame::of(&visitor).await?, news, invalid: None })
}

pub async fn sign_out(visitor: Visitor, Optional(fields): Optional) -> Result<Response> {
    let reply = done(&visitor, "sign-out");
    // With nobody signed in, the form was sent twice.
    if visitor.player.is_some() {
        visitor.refuse_stale(&fields)?;
        // A player with no key could never sign in again, so they are not signed out.
        if !Frame::of(&visitor).await?.has_key() {
            return Ok(visitor.redirect(paths::Player).into_response());
        }
        visitor.sign_out().await?;
    }
    Ok(reply)
}

pub async fn delete(visitor: Visitor, Form(fields): Form<Fields>) -> Result<Response> {
    if !fields.is_on("confirm") {
        return refuse(&visitor, &fields, "confirm", message!("player-not-confirmed")).await;
    }
    let meant = fields.choice("player").map(PlayerId).or(visitor.player);
    let (app, player) = (&visitor.app, meant.ok_or(Error::OtherPlayer)?);
    let reply = done(&visitor, "delete");
    if Some(player) == visitor.player {
        app.players.delete(player).await?;
        visitor.sign_out().await?;
    } else if visitor.player.is_some() || app.players.store.profile(meant).await?.is_some() {
        return Err(Error::OtherPlayer);
    }
    Ok(reply)
}

pub fn done(visitor: &Visitor, what: &str) -> Response {
    visitor.redirect(format!("{}?done={what}", paths::Player)).into_response()
}

pub async fn refuse(
    visitor: &Visitor,
    fields: &Fields,
    field: &'static str,
    error: Message,
) -> Result<Response> {
    let invalid = InvalidField { field, typed: fields.text(field).to_owned(), error };
    visitor.render_invalid(&PlayerPage {
        frame: Frame::of(visitor).await?,
        news: None,
        invalid: Some(invalid),
    })
}

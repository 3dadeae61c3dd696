//! Creating the secret key with which a player signs in on another device.

use askama::Template;
use axum::Form;
use axum::response::{IntoResponse, Response};

use super::page::done;
use crate::app;
use crate::model::Key;
use crate::text::message;
use crate::web::components::Frame;
use crate::web::{Fields, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/player/key.html")]
struct KeyPage {
    frame: Frame,
    key: Key,
    has_signed_out_others: bool,
}

/// Creates a sign-in key. It responds with a page and not a redirect, because the key cannot be shown later.
pub async fn make(mut visitor: Visitor, Form(fields): Form<Fields>) -> Result<Response> {
    visitor.refuse_stale(&fields)?;
    let player = visitor.enrol(&fields).await?;
    let (app, frame) = (&visitor.app, Frame::of(&visitor).await?);
    // The key is derived from the form's seed, so a form that is sent twice shows the same key both times.
    let key = Key::parse(fields.text("seed")).map_or_else(app::new_key, |seed| seed.derive(player));
    if app.players.store.player_with_key(&key).await? != Some(player) {
        // A stale form must not replace a key that was created after the form was rendered.
        if fields.get("replaces").is_some_and(|tag| tag != frame.key_tag) {
            return Ok(done(&visitor, "key"));
        }
        app.players.store.set_key(player, &key).await?;
    }
    let has_signed_out_others = fields.is_on("sign_out_others");
    if has_signed_out_others {
        visitor.sign_out_others().await?;
    }
    Ok(visitor.render(&KeyPage { frame, key, has_signed_out_others })?.into_response())
}

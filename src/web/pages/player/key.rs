//! Making the key that brings a player to another device.

use askama::Template;
use axum::Form;
use axum::response::{IntoResponse, Response};

use super::page::done;
use crate::model::Key;
use crate::text::message;
use crate::web::components::Frame;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::render::render;
use crate::web::visitor::Visitor;
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/player/key.html")]
struct KeyPage {
    frame: Frame,
    key: Key,
}

/// Answers with a page instead of a 303, because the key cannot be shown again.
pub async fn make(mut visitor: Visitor, Form(fields): Form<Fields>) -> Result<Response> {
    let player = visitor.enrol().await?;
    let frame = Frame::of(&visitor).await?;
    // Reloading that page sends the form again, and must not void the key that was just copied.
    if fields.get("replaces").is_some_and(|tag| tag != frame.key_tag) {
        return Ok(done(&visitor, "key"));
    }
    Ok(render(visitor.language, &KeyPage { frame, key: visitor.site.app.make_key(player).await? })?
        .into_response())
}

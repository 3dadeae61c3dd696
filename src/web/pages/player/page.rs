//! A player's own page: their name, their key and their data.

use askama::Template;
use axum::Form;
use axum::extract::Query;
use axum::response::{Html, IntoResponse, Redirect, Response};

use crate::web::components::Frame;
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::paths;
use crate::web::render::{render, render_invalid};
use crate::web::visitor::Visitor;

#[derive(Template)]
#[template(path = "pages/player/page.html")]
pub struct PlayerPage {
    frame: Frame,
    /// What was just done.
    news: Option<&'static str>,
    invalid: Option<InvalidField>,
}

/// The field that was wrong, what was typed in it, and what to mend.
pub struct InvalidField {
    pub field: &'static str,
    pub typed: String,
    pub error: String,
}

impl PlayerPage {
    fn invalid_field(&self, field: &str) -> Option<&InvalidField> {
        self.invalid.as_ref().filter(|invalid| invalid.field == field)
    }
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let news = match (query.text("done"), visitor.player) {
        ("name" | "sign-in", None) => Some("Nothing was kept, because cookies are blocked."),
        ("name", _) => Some("Saved."),
        ("sign-in", _) => Some("Your games and records are here."),
        ("key", _) => Some("The key that you were shown still works, but cannot be shown again."),
        ("sign-out", None) => Some("This browser has forgotten you. Your key brings it all back."),
        ("delete", None) => Some("Everything has been deleted."),
        _ => None,
    };
    render(&PlayerPage { frame: visitor.frame().await?, news, invalid: None })
}

pub async fn sign_out(visitor: Visitor) -> Result<Response> {
    // Without a key there would be no way back.
    if !visitor.frame().await?.has_key() {
        return Ok(Redirect::to(&visitor.site.links.to(paths::Player)).into_response());
    }
    let reply = done(&visitor, "sign-out");
    visitor.forget().await?;
    Ok(reply)
}

pub async fn delete(visitor: Visitor, Form(fields): Form<Fields>) -> Result<Response> {
    if !fields.is_on("confirm") {
        return refuse(&visitor, &fields, "confirm", "Tick the box to delete everything.").await;
    }
    if let Some(player) = visitor.player {
        visitor.site.app.delete_player(player).await?;
    }
    let reply = done(&visitor, "delete");
    visitor.forget().await?;
    Ok(reply)
}

pub fn done(visitor: &Visitor, what: &str) -> Response {
    Redirect::to(&format!("{}?done={what}", visitor.site.links.to(paths::Player))).into_response()
}

pub async fn refuse(
    visitor: &Visitor,
    fields: &Fields,
    field: &'static str,
    error: &str,
) -> Result<Response> {
    let invalid =
        InvalidField { field, typed: fields.text(field).to_owned(), error: error.to_owned() };
    render_invalid(&PlayerPage {
        frame: visitor.frame().await?,
        news: None,
        invalid: Some(invalid),
    })
}

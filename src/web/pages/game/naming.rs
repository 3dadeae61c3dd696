//! The handler that saves a player's leaderboard name from the game page, after a win.

use axum::Form;
use axum::response::{IntoResponse, Response};

use super::controls::Controls;
use super::page::GamePage;
use crate::app;
use crate::web::components::Typed;
use crate::web::paths;
use crate::web::{Fields, Result, Visitor};

pub async fn save(
    visitor: Visitor,
    paths::TakeName { id }: paths::TakeName,
    Form(fields): Form<Fields>,
) -> Result<Response> {
    let (app, typed) = (&visitor.app, fields.text("name"));
    let player = visitor.known_player()?;
    let outcome = match typed.parse() {
        Ok(name) => app.players.rename(player, Some(&name)).await,
        Err(error) => Err(app::Error::Name(error)),
    };
    if let Err(app::Error::Name(error)) = outcome {
        let view = app.games.view(visitor.player, id).await?;
        let mut page = GamePage::load(&visitor, view, Controls::default()).await?;
        page.view.naming = Some(Typed { text: typed.to_owned(), error: Some(error.into()) });
        return page.refuse(&visitor).await;
    }
    outcome?;
    Ok(visitor.redirect(format!("{}?named", paths::Game { id })).into_response())
}

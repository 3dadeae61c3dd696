//! A player's rooms and challenges, and the form that makes a room.

use askama::Template;
use axum::response::{Html, IntoResponse, Response};

use super::{join, setup_form};
use crate::app;
use crate::model::{Name, OwnChallenge, OwnRoom, Token};
use crate::text::{Message, message, names};
use crate::web::components::{Frame, Typed};
use crate::web::http::Action;
use crate::web::pages::challenge::made_by;
use crate::web::{Optional, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/races/list.html")]
struct ListPage {
    frame: Frame,
    name: Typed,
    rooms: Vec<OwnRoom>,
    /// The player's challenges, each with a sentence on who made it and when.
    challenges: Vec<(OwnChallenge, Message)>,
}

impl ListPage {
    async fn load(visitor: &Visitor, name: Typed) -> Result<Self> {
        let (app, player) = (&visitor.app, visitor.player);
        let (rooms, challenges) = (
            app.rooms.store.rooms_of(player).await?,
            app.contests.store.challenges_of(player).await?,
        );
        let described = |challenge: OwnChallenge| {
            let words = made_by(visitor, &challenge.maker);
            (challenge, words)
        };
        let challenges = challenges.into_iter().map(described).collect();
        Ok(Self { frame: Frame::of(visitor).await?, name, rooms, challenges })
    }
}

pub async fn show(visitor: Visitor) -> Result<Html<String>> {
    let text = visitor.racing_name().await?;
    visitor.render(&ListPage::load(&visitor, Typed { text, error: None }).await?)
}

pub async fn create(mut visitor: Visitor, Optional(fields): Optional) -> Result<Response> {
    let setup = setup_form::read(&fields)?;
    let usual = visitor.language.format(&message!("race-host-name"));
    let text = Some(fields.text("name")).filter(|name| !name.trim().is_empty()).unwrap_or(&usual);
    let name: Name = match text.parse() {
        Ok(name) => name,
        Err(error) => {
            let typed = Typed { text: text.to_owned(), error: Some(Into::into(error)) };
            return visitor.render_invalid(&ListPage::load(&visitor, typed).await?);
        }
    };
    visitor.check_rate(Action::Room)?;
    let (player, idempotency_key) =
        (visitor.enrol(&fields).await?, Token::parse(fields.text("ticket")));
    let host = (player, &name, join::role(&fields));
    let id = visitor.app.rooms.create_room(host, setup, idempotency_key).await?;
    Ok(visitor.redirect(paths::Room { id }).into_response())
}

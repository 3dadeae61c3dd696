//! Signing in with a player's secret key.

use askama::Template;
use axum::Form;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};

use super::page::{done, refuse};
use crate::model::{Key, PlayerSummary, SecondAttempt};
use crate::text::{Message, message};
use crate::web::components::Frame;
use crate::web::http::Action;
use crate::web::{Fields, Result, Visitor};
use crate::web::{filters, paths};

/// The page that asks whether to merge this browser's games into the player who is signing in.
#[derive(Template)]
#[template(path = "pages/player/sign_in.html")]
struct SignInPage {
    frame: Frame,
    key: Key,
    here: PlayerSummary,
    there: PlayerSummary,
    seconds: Vec<SecondAttempt>,
}

impl SignInPage {
    fn here(&self) -> Message {
        let (has_name, name, games) = describe(&self.here);
        message!("merge-here-html", has_name, name, games)
    }

    fn second_attempts(&self) -> Option<Message> {
        let (boards, wins) =
            (self.seconds.len(), self.seconds.iter().filter(|game| game.is_won).count());
        (boards > 0).then(|| message!("merge-second-attempts", boards, wins))
    }

    fn there(&self) -> Message {
        let (has_name, name, games) = describe(&self.there);
        message!("merge-there-html", has_name, name, games)
    }
}

fn describe(player: &PlayerSummary) -> (bool, &str, u32) {
    (player.name.is_some(), player.name.as_deref().unwrap_or_default(), player.games)
}

pub async fn submit(mut visitor: Visitor, Form(fields): Form<Fields>) -> Result<Response> {
    visitor.check_rate(Action::KeyAttempt)?;
    let app = visitor.app.clone();
    let Some(key) = Key::parse(fields.text("key")) else {
        let error = message!("player-key-malformed");
        return refuse(&visitor, &fields, "key", error).await;
    };
    let Some(there) =
        app.players.store.summary(app.players.store.player_with_key(&key).await?).await?
    else {
        let error = message!("player-key-unknown");
        return refuse(&visitor, &fields, "key", error).await;
    };
    let here =
        app.players.store.summary(visitor.player.filter(|&player| player != there.id)).await?;
    if let Some(here) =
        here.filter(|here| here.games + here.puzzles > 0 || here.name.is_some() || here.has_key)
    {
        // If the form was rendered for another player, ignore its choice and ask again.
        let is_answer = visitor.refuse_stale(&fields).is_ok();
        match fields.text("games") {
            "merge" if is_answer => app.players.merge(here.id, there.id).await?,
            "leave" if is_answer => {}
            _ => {
                let seconds = app.players.store.second_attempts(here.id, there.id).await?;
                let frame = Frame::of(&visitor).await?;
                let page = SignInPage { frame, key, here, there, seconds };
                return Ok((StatusCode::CONFLICT, visitor.render(&page)?).into_response());
            }
        }
    }
    visitor.switch_to(there.id).await?;
    Ok(done(&visitor, "sign-in"))
}

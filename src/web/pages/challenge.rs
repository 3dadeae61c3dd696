//! Creating, showing and playing a challenge, which is a board that a player shares by link.

use askama::Template;
use axum::response::{Html, Redirect};

use crate::app::Lobby;
use crate::model::{Attempt, Token};
use crate::text::{message, names, results};
use crate::web::components::{Frame, RankingTable};
use crate::web::{Optional, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/challenge.html")]
pub struct ChallengePage {
    pub frame: Frame,
    pub id: Token,
    pub lobby: Lobby,
    pub link: String,
}

pub async fn make(
    visitor: Visitor,
    paths::MakeChallenge { id: game }: paths::MakeChallenge,
    _: Optional,
) -> Result<Redirect> {
    let id = visitor.app.contests.make_challenge(visitor.known_player()?, game).await?;
    Ok(visitor.redirect(paths::Challenge { id }))
}

pub async fn show(
    visitor: Visitor,
    paths::Challenge { id }: paths::Challenge,
) -> Result<Html<String>> {
    visitor.render(&ChallengePage {
        frame: Frame::of(&visitor).await?,
        lobby: visitor.app.contests.challenge(visitor.player, id).await?,
        link: visitor.absolute(&visitor.site.links.to(paths::Challenge { id })),
        id,
    })
}

pub async fn play(
    mut visitor: Visitor,
    paths::Challenge { id }: paths::Challenge,
    Optional(fields): Optional,
) -> Result<Redirect> {
    // Check the challenge first, so that a dead link creates no player.
    visitor.app.contests.find_challenge(id).await?;
    let player = visitor.enrol_to_play(&fields).await?;
    let game = visitor.app.contests.play_challenge(player, id).await?;
    Ok(visitor.redirect(paths::Game { id: game }))
}

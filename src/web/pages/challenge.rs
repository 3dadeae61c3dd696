//! Creating, showing and playing a challenge, which is a board that a player shares by link.

use askama::Template;
use axum::response::{Html, Redirect};

use crate::app::{Challenge, Lobby};
use crate::model::{Attempt, Maker, Token};
use crate::text::{Message, contests, message, names, results};
use crate::web::components::{Frame, LinkPreview, RankingTable};
use crate::web::{Optional, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/challenge.html")]
pub struct ChallengePage {
    pub frame: Frame,
    pub id: Token,
    pub lobby: Lobby,
    pub link: String,
    made_by: Message,
    knows_board: bool,
    preview: LinkPreview,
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
    let Challenge { lobby, maker, knows_board } =
        visitor.app.contests.challenge(visitor.player, id).await?;
    let title = message!("preview-challenge", board = names::board(lobby.kind));
    visitor.render(&ChallengePage {
        preview: LinkPreview::of_contest(&visitor, title, &lobby.ranking),
        made_by: made_by(&visitor, &maker),
        knows_board,
        frame: Frame::of(&visitor).await?,
        lobby,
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

/// Returns a sentence on who made a challenge and when, in the site's time zone.
pub fn made_by(visitor: &Visitor, maker: &Maker) -> Message {
    let clock = &visitor.app.clock;
    let when = maker.made_at.map(|at| (clock.day_of(at), clock.time_of_day(at)));
    contests::made_by(maker, when, visitor.app.has_public_tables)
}

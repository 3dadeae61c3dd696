//! The results of a round: its podium, its table, and the page that keeps them once the next round has begun.

use askama::Template;
use askama::filters::HtmlSafe;
use axum::response::Html;

use crate::model::{PlayerId, Round, Run, RunOutcome, Token};
use crate::text::{Message, message, names};
use crate::web::components::{Frame, WayBack};
use crate::web::{Error, Links, Result, Visitor, filters, paths};

#[derive(Template)]
#[template(path = "pages/races/podium.html")]
pub struct Podium<'a>(pub &'a Round);

impl HtmlSafe for Podium<'_> {}

#[derive(Template)]
#[template(path = "pages/races/round_table.html")]
pub struct RoundTable<'a> {
    links: &'a Links,
    round: &'a Round,
    viewer: Option<PlayerId>,
}

impl<'a> RoundTable<'a> {
    pub fn new(frame: &'a Frame, round: &'a Round) -> Self {
        Self { links: &frame.links, round, viewer: frame.identity.player() }
    }
}

impl HtmlSafe for RoundTable<'_> {}

/// Returns a winner's time, or else how far the racer got and what stopped them.
fn outcome(run: &Run) -> Message {
    match run.outcome {
        Some(RunOutcome::Won) => message!("figure-seconds", seconds = run.time),
        ending => {
            let ending = ending.unwrap_or(RunOutcome::CutOff).to_string();
            message!("round-outcome", ending, percent = run.percent())
        }
    }
}

#[derive(Template)]
#[template(path = "pages/races/past_round.html")]
struct PastRoundPage {
    frame: Frame,
    id: Token,
    round: Round,
    rounds_ended: u32,
    way_back: Option<WayBack>,
}

pub async fn show(
    visitor: Visitor,
    paths::PastRound { id, number }: paths::PastRound,
) -> Result<Html<String>> {
    let room = visitor.app.rooms.room(visitor.player, id).await?.room;
    let round =
        visitor.app.rooms.store.ended_round(room.row_id, number).await?.ok_or(Error::NotFound)?;
    let frame = Frame::of(&visitor).await?;
    let way_back = WayBack::for_reading(&visitor, Some(id)).await?;
    visitor.render(&PastRoundPage { frame, id, round, rounds_ended: room.rounds_ended(), way_back })
}

//! A room's projector view. It shows everyone's progress and no board, and ranks only those who have cleared theirs.

use askama::Template;
use axum::response::Html;

use super::invitation::Invitation;
use super::results::Podium;
use crate::model::{Phase, Run, Seat};
use crate::text::{Message, message, names};
use crate::web::components::{Frame, RaceStrip, racer_status};
use crate::web::{Result, Visitor, filters, paths};

/// The most racers in one column. Three such columns hold a full room.
const MAX_ROWS: usize = 17;

#[derive(Template)]
#[template(path = "pages/races/projector.html")]
struct ProjectorPage {
    frame: Frame,
    strip: RaceStrip,
    invitation: Invitation,
}

impl ProjectorPage {
    /// Returns the racers, each with their place and run if they have cleared the board. Those come first, and the rest
    /// follow by name, so that nobody is shown to be last.
    fn racers(&self) -> Vec<(&Seat, Option<(u32, &Run)>)> {
        let room = &self.strip.view.room;
        let win = |seat: &Seat| {
            let run = &room.racer(Some(seat.player)).filter(|racer| racer.run.is_won())?.run;
            Some((room.latest_round.as_ref()?.score(run).place, run))
        };
        let mut racers: Vec<_> = room.racing_seats().map(|seat| (seat, win(seat))).collect();
        racers.sort_by_cached_key(|(seat, win)| {
            (win.map_or(u32::MAX, |(place, _)| place), seat.name.to_lowercase())
        });
        racers
    }

    /// Returns a sentence on the state of the room. Unlike the room's own page, it never says who is out.
    fn news(&self) -> Message {
        let view = &self.strip.view;
        match view.room.open_round().filter(|_| view.phase() == Phase::Racing) {
            Some(round) => {
                let (cleared, racers) =
                    (round.runs().filter(|run| run.is_won()).count(), round.racers.len());
                message!("projector-cleared", round = round.number, cleared, racers)
            }
            None => self.strip.news(),
        }
    }

    /// Returns the three racers with the most points in the room, leaving out any who have none.
    fn leaders(&self) -> Vec<&Seat> {
        self.strip
            .view
            .room
            .standings()
            .into_iter()
            .filter(|seat| seat.points > 0)
            .take(3)
            .collect()
    }

    fn columns(&self) -> usize {
        let racers = self.strip.view.room.racing_seats().count();
        if racers <= 8 { 1 } else { racers.div_ceil(MAX_ROWS).clamp(2, 3) }
    }

    fn source(&self) -> String {
        self.frame.links.to(paths::Projector { id: self.strip.view.room.id })
    }
}

pub async fn show(
    visitor: Visitor,
    paths::Projector { id }: paths::Projector,
) -> Result<Html<String>> {
    let view = visitor.app.rooms.room(visitor.player, id).await?;
    let invitation = Invitation::new(&visitor, &view);
    let strip = RaceStrip { links: visitor.site.links.clone(), view, is_beside_board: false };
    visitor.render(&ProjectorPage { frame: Frame::of(&visitor).await?, strip, invitation })
}

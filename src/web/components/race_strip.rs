//! Everyone's progress in a round. The room's page and a racer's board both have it.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::RoomView;
use crate::model::{Phase, Run, Seat};
use crate::text::{Message, figures, message, names};
use crate::web::Links;
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "components/race_strip.html")]
pub struct RaceStrip {
    pub links: Links,
    pub view: RoomView,
    /// Whether it stands beside the viewer's own board.
    pub is_beside_board: bool,
}

/// A racer's `data-status` and `data-progress`. The countdown gives away not even the opening.
pub fn racer_status(view: &RoomView, seat: &Seat) -> (&'static str, u32) {
    match run_of(view, seat).filter(|_| view.phase() != Phase::Countdown) {
        Some(run) if run.is_won() => ("won", run.percent()),
        Some(run) if run.is_over() => ("lost", run.percent()),
        Some(run) => ("playing", run.percent()),
        None => ("waiting", 0),
    }
}

fn run_of<'a>(view: &'a RoomView, seat: &Seat) -> Option<&'a Run> {
    Some(&view.room.racer(Some(seat.player))?.run)
}

impl RaceStrip {
    /// In a round, those who race. Otherwise everyone, by their points.
    fn seats(&self) -> Vec<&Seat> {
        match self.view.phase() {
            Phase::Lobby | Phase::Over => self.view.room.standings(),
            _ => self
                .view
                .room
                .seats
                .iter()
                .filter(|seat| run_of(&self.view, seat).is_some() || !self.is_beside_board)
                .collect(),
        }
    }

    fn is_own(&self, seat: &Seat) -> bool {
        Some(seat.player) == self.view.viewer
    }

    fn shows_progress(&self, seat: &Seat) -> bool {
        self.view.phase() == Phase::Racing && run_of(&self.view, seat).is_some()
    }

    /// As a text browser draws it. The script draws over it.
    fn board_of(&self, seat: &Seat) -> Option<String> {
        let board = run_of(&self.view, seat)?.board.as_ref().filter(|_| !self.is_beside_board)?;
        let glyphs: Vec<char> = board.glyphs().chars().collect();
        let rows = glyphs.chunks(board.grid().cols().into()).map(String::from_iter);
        Some(rows.collect::<Vec<_>>().join("\n"))
    }

    fn remarks(&self, seat: &Seat) -> Vec<Message> {
        let is_host = self.view.room.seats.first().is_some_and(|host| host.player == seat.player);
        let remarks = [
            is_host.then(|| message!("racer-host")),
            seat.is_away(self.view.now).then(|| message!("racer-away")),
            (self.view.room.open_round().is_some() && run_of(&self.view, seat).is_none())
                .then(|| message!("racer-next-round")),
        ];
        remarks.into_iter().flatten().filter(|_| !self.is_beside_board).collect()
    }

    /// The latest thing that is worth saying aloud.
    pub fn news(&self) -> Message {
        let Some(latest) = &self.view.room.latest_round else {
            return message!("race-lobby", racers = self.view.room.seats.len());
        };
        let (round, done) =
            (latest.number, latest.racers.iter().filter(|racer| racer.run.is_over()));
        if !latest.is_open {
            let winner = done.filter(|racer| racer.run.is_won()).min_by_key(|racer| racer.run.time);
            return winner.map_or(message!("race-no-winner", round), |racer| {
                message!(
                    "race-won-html",
                    round,
                    name = names::racer(racer),
                    seconds = racer.run.time
                )
            });
        }
        match done.max_by_key(|racer| racer.run.time) {
            _ if self.view.phase() == Phase::Countdown => message!("race-countdown", round),
            None => message!("race-begun", round),
            Some(racer) if racer.run.is_won() => {
                message!("race-cleared-html", name = names::racer(racer), seconds = racer.run.time)
            }
            Some(racer) => {
                message!("race-out-html", name = names::racer(racer), percent = racer.run.percent())
            }
        }
    }

    fn seconds_left(&self) -> Option<u64> {
        self.view.time_left().map(|left| left.as_secs() + u64::from(left.subsec_millis() > 0))
    }
}

impl HtmlSafe for RaceStrip {}

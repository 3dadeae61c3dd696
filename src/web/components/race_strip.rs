//! The list of racers and their progress in a round. It appears on the room's page and beside a racer's board.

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
    /// Whether the list of racers is shown beside the viewer's own board, and not on the race room's page.
    pub is_beside_board: bool,
}

/// Returns a racer's status, such as `playing`, and their progress in percent. During the countdown it is `waiting` and
/// 0 for everyone, so as not to reveal how many squares the first click opens.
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
    /// Returns the race room's players to list, sorted by points if no round is running. During a round, those who are
    /// not racing are left out if the list is shown beside a board.
    fn seats(&self) -> Vec<&Seat> {
        match self.view.phase() {
            Phase::Lobby | Phase::Over => self.view.room.standings(),
            _ => self
                .view
                .room
                .racing_seats()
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

    /// Returns a racer's board as lines of text, if it is to be shown. JavaScript draws a canvas in its place.
    fn board_of(&self, seat: &Seat) -> Option<String> {
        let board = run_of(&self.view, seat)?.board.as_ref().filter(|_| !self.is_beside_board)?;
        let glyphs: Vec<char> = board.glyphs().chars().collect();
        let rows = glyphs.chunks(board.grid().cols().into()).map(String::from_iter);
        Some(rows.collect::<Vec<_>>().join("\n"))
    }

    fn remarks(&self, seat: &Seat) -> Vec<Message> {
        let is_host = self.view.room.is_host(Some(seat.player));
        let remarks = [
            is_host.then(|| message!("racer-host")),
            (seat.is_away(self.view.now) || seat.is_elsewhere).then(|| message!("racer-away")),
            (self.view.room.open_round().is_some() && run_of(&self.view, seat).is_none())
                .then(|| message!("racer-next-round")),
        ];
        remarks.into_iter().flatten().filter(|_| !self.is_beside_board).collect()
    }

    /// Returns the latest event in a race room, such as who won the round, as a sentence for screen readers.
    pub fn news(&self) -> Message {
        let Some(latest) = &self.view.room.latest_round else {
            return message!("race-lobby", racers = self.view.room.racing_seats().count());
        };
        let (round, done) =
            (latest.number, latest.racers.iter().filter(|racer| racer.run.is_over()));
        if !latest.is_open {
            let winner =
                done.filter(|racer| racer.run.is_won()).min_by_key(|racer| racer.run.rank());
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

    /// Returns the warning of the last call for a page without JavaScript, which cannot count it down.
    pub fn last_call(&self) -> Message {
        match self.seconds_left() {
            Some(seconds) => message!("race-last-call", seconds),
            None => message!(
                "race-last-call-to-come",
                seconds = self.view.room.setup().last_call.as_secs()
            ),
        }
    }

    pub fn seconds_left(&self) -> Option<u64> {
        self.view.time_left().map(|left| left.as_secs() + u64::from(left.subsec_millis() > 0))
    }
}

impl HtmlSafe for RaceStrip {}

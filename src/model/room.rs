//! A room where friends race: its seats, who may start rounds, and what each visitor may see.

use std::cmp::Reverse;
use std::time::Duration;

use super::calendar::{Moment, Timestamp};
use super::ids::{PlayerId, RowId, Token};
use super::round::{Racer, Round};
use crate::engine::rules::Kind;

#[derive(Clone, Debug)]
pub struct Room {
    pub row_id: RowId,
    pub id: Token,
    /// The board size and variant that the host has chosen for the next round.
    pub next_kind: Kind,
    /// The current or last round, or `None` until the first round starts.
    pub latest_round: Option<Round>,
    /// The members of the race room, in order of joining. The first is the host.
    pub seats: Vec<Seat>,
    pub removed: Vec<PlayerId>,
    /// How many players the site had deleted when this race room was loaded. A rise means its members may be stale.
    pub deletions: i64,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub row_id: RowId,
    pub player: PlayerId,
    pub name: String,
    pub points: u32,
    pub wins: u32,
    pub seen_at: Timestamp,
    /// The number of the last race round whose results this member of the room has been shown.
    pub seen_round: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Lobby,
    Countdown,
    Racing,
    Over,
}

/// A summary of a room in which a player has a seat, for their list of rooms.
#[derive(Clone, Debug)]
pub struct OwnRoom {
    pub id: Token,
    pub host: String,
    pub seats: u32,
    pub rounds: u32,
    /// Whether a round has ended whose results the player has not seen.
    pub has_news: bool,
}

impl Seat {
    /// How long a member of a race room can go without its page open before they are left out of the next round.
    const AWAY: Duration = Duration::from_mins(2);

    pub fn is_away(&self, now: Moment) -> bool {
        now.at.since(self.seen_at) >= Self::AWAY
    }
}

impl Room {
    pub const MAX_SEATS: usize = 50;

    pub fn rounds_started(&self) -> u32 {
        self.latest_round.as_ref().map_or(0, |round| round.number)
    }

    pub fn open_round(&self) -> Option<&Round> {
        self.latest_round.as_ref().filter(|round| round.is_open)
    }

    /// Returns the board size and variant of the round in progress, or else of the next round.
    pub fn kind(&self) -> Kind {
        self.open_round().map_or(self.next_kind, |round| round.kind)
    }

    pub fn phase(&self, now: Moment) -> Phase {
        match &self.latest_round {
            None => Phase::Lobby,
            Some(round) if !round.is_open => Phase::Over,
            Some(round) if Round::countdown(round.stopwatch, now).is_some() => Phase::Countdown,
            Some(_) => Phase::Racing,
        }
    }

    pub fn seat_of(&self, player: Option<PlayerId>) -> Option<&Seat> {
        self.seats.iter().find(|seat| Some(seat.player) == player)
    }

    pub fn racer(&self, player: Option<PlayerId>) -> Option<&Racer> {
        self.latest_round.as_ref()?.racer(player)
    }

    pub fn racers_mut(&mut self) -> impl Iterator<Item = &mut Racer> {
        self.latest_round.iter_mut().flat_map(|round| &mut round.racers)
    }

    /// Whether a player may start and end rounds. The host may, and while the host is away anyone with a seat may.
    pub fn may_lead(&self, player: Option<PlayerId>, now: Moment) -> bool {
        let host = self.seats.first().filter(|_| self.seat_of(player).is_some());
        host.is_some_and(|host| Some(host.player) == player || host.is_away(now))
    }

    pub fn standings(&self) -> Vec<&Seat> {
        let mut seats: Vec<&Seat> = self.seats.iter().collect();
        seats.sort_by_key(|seat| Reverse((seat.points, seat.wins)));
        seats
    }

    /// Returns a copy of the room without what `viewer` may not see. Only a seated racer whose game is over may see the
    /// other racers' boards, since anyone else could use them to cheat.
    #[must_use]
    pub fn seen_by(&self, viewer: Option<PlayerId>) -> Self {
        let mut room = self.clone();
        let is_done =
            self.seat_of(viewer).and(self.racer(viewer)).is_some_and(|own| own.run.is_over());
        if !is_done {
            room.racers_mut().for_each(|racer| racer.run.board = None);
        }
        room
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::run::RunOutcome;
    use crate::model::testing::round;

    #[test]
    fn boards_are_for_those_who_are_done_and_the_lead_is_the_hosts_unless_away() {
        let seat = |number| Seat {
            row_id: RowId(number),
            player: PlayerId(number),
            name: String::new(),
            points: 0,
            wins: 0,
            seen_at: Timestamp(0),
            seen_round: 0,
        };
        let room = Room {
            row_id: RowId(1),
            id: Token::parse("0123456789abcdef").unwrap(),
            next_kind: Kind::default(),
            latest_round: Some(round(&[(None, 0), (Some(RunOutcome::HitMine), 0)])),
            seats: vec![seat(0), seat(1)],
            removed: Vec::new(),
            deletions: 0,
        };
        let viewers = [0, 1, 9].map(|player| Some(PlayerId(player)));
        let boards = |viewer| {
            room.seen_by(viewer).racers_mut().filter(|racer| racer.run.board.is_some()).count()
        };
        assert_eq!(viewers.map(boards), [0, 1, 0]);
        for (second, expected) in [(119, [true, false, false]), (120, [true, true, false])] {
            assert_eq!(
                viewers.map(|viewer| room.may_lead(viewer, Moment::at_second(second))),
                expected
            );
        }
    }
}

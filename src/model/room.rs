//! A room where friends race: its seats, who may start rounds, and what each visitor may see.

use std::cmp::Reverse;
use std::time::Duration;

use super::calendar::{Moment, Timestamp};
use super::ids::{PlayerId, RowId, Token};
use super::join_code::JoinCode;
use super::round::{Racer, Round};
use super::round_setup::RoundSetup;

#[derive(Clone, Debug)]
pub struct Room {
    pub row_id: RowId,
    pub id: Token,
    /// The room's latest code. It works only until `code_expires_at`.
    pub code: Option<JoinCode>,
    pub code_expires_at: Timestamp,
    /// Whether the host has closed the room to newcomers.
    pub is_locked: bool,
    /// What the host has chosen for the next round.
    pub next_setup: RoundSetup,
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
    pub role: Role,
    pub points: u32,
    pub wins: u32,
    pub seen_at: Timestamp,
    /// The number of the last race round whose results this member of the room has been shown.
    pub seen_round: u32,
    /// Whether the member last opened a review, on a page that may not be able to take them to the next round.
    pub is_elsewhere: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    Racer,
    /// A member who is dealt into no round.
    Watcher,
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
    pub const AWAY: Duration = Duration::from_mins(2);

    pub fn is_away(&self, now: Moment) -> bool {
        now.at.since(self.seen_at) >= Self::AWAY
    }

    /// Whether the member would be dealt into a round that started `now`.
    pub fn is_ready(&self, now: Moment) -> bool {
        self.role == Role::Racer && !self.is_away(now) && !self.is_elsewhere
    }
}

impl Room {
    /// The most racers in a room. As many watchers again can have a seat.
    pub const MAX_SEATS: usize = 50;

    /// Returns the code with which people can join, or `None` if it has expired.
    pub fn working_code(&self, now: Timestamp) -> Option<JoinCode> {
        self.code.filter(|_| now < self.code_expires_at)
    }

    pub fn rounds_started(&self) -> u32 {
        self.latest_round.as_ref().map_or(0, |round| round.number)
    }

    pub fn rounds_ended(&self) -> u32 {
        self.rounds_started() - u32::from(self.open_round().is_some())
    }

    pub fn open_round(&self) -> Option<&Round> {
        self.latest_round.as_ref().filter(|round| round.is_open)
    }

    /// Returns the setup of the round in progress, or else of the next round.
    pub fn setup(&self) -> RoundSetup {
        self.open_round().map_or(self.next_setup, |round| round.setup)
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

    pub fn seat_of_mut(&mut self, player: Option<PlayerId>) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| Some(seat.player) == player)
    }

    pub fn racer(&self, player: Option<PlayerId>) -> Option<&Racer> {
        self.latest_round.as_ref()?.racer(player)
    }

    pub fn racers_mut(&mut self) -> impl Iterator<Item = &mut Racer> {
        self.latest_round.iter_mut().flat_map(|round| &mut round.racers)
    }

    /// Returns the seats of those who race. That includes a watcher who is still in the round in progress.
    pub fn racing_seats(&self) -> impl Iterator<Item = &Seat> {
        let is_in_round =
            |seat: &Seat| self.open_round().and(self.racer(Some(seat.player))).is_some();
        self.seats.iter().filter(move |seat| seat.role == Role::Racer || is_in_round(seat))
    }

    pub fn is_host(&self, player: Option<PlayerId>) -> bool {
        self.seats.first().is_some_and(|host| Some(host.player) == player)
    }

    /// Whether a player may run the room. The host may, and so may any member while a host who races is away. A host
    /// who only watches, such as a teacher, never hands over.
    pub fn may_lead(&self, player: Option<PlayerId>, now: Moment) -> bool {
        let needs_stand_in = |host: &Seat| host.role == Role::Racer && host.is_away(now);
        self.is_host(player)
            || (self.seat_of(player).is_some() && self.seats.first().is_some_and(needs_stand_in))
    }

    pub fn standings(&self) -> Vec<&Seat> {
        let mut seats: Vec<&Seat> = self.racing_seats().collect();
        seats.sort_by_key(|seat| Reverse((seat.points, seat.wins)));
        seats
    }

    /// Returns a seat's place in the standings, counted from 1. Seats that tie share a place.
    pub fn place_of(&self, seat: &Seat) -> usize {
        let is_ahead = |other: &&Seat| (other.points, other.wins) > (seat.points, seat.wins);
        1 + self.racing_seats().filter(is_ahead).count()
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
            role: Role::Racer,
            is_elsewhere: false,
            points: 0,
            wins: 0,
            seen_at: Timestamp(0),
            seen_round: 0,
        };
        let room = Room {
            row_id: RowId(1),
            id: Token::parse("0123456789abcdef").unwrap(),
            code: None,
            code_expires_at: Timestamp(0),
            is_locked: false,
            next_setup: RoundSetup::default(),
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

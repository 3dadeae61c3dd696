//! Showing a room, once or as it changes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::live_room::LiveRoom;
use super::service::Rooms;
use crate::app::{RaceError, Result};
use crate::model::{Moment, Phase, PlayerId, Racer, Room, Round, Seat, Token};

/// The most server-sent event streams that may be open on one race room at a time.
const MAX_FEEDS: usize = 200;
/// The shortest time between two database writes of when a player was last seen in a room.
const STORE_PRESENCE_EVERY: Duration = Duration::from_secs(20);

/// A race room as one visitor may see it. Racers' boards are left out unless the visitor's own race game is over.
#[derive(Clone, Debug)]
pub struct RoomView {
    pub room: Room,
    pub viewer: Option<PlayerId>,
    pub now: Moment,
}

impl RoomView {
    pub fn phase(&self) -> Phase {
        self.room.phase(self.now)
    }

    pub fn own(&self) -> Option<&Seat> {
        self.room.seat_of(self.viewer)
    }

    pub fn may_lead(&self) -> bool {
        self.room.may_lead(self.viewer, self.now)
    }

    /// Returns the viewer's progress and result in a race room's latest round, if they took part in it.
    pub fn own_racer(&self) -> Option<&Racer> {
        self.room.racer(self.viewer)
    }

    /// Returns the id of the viewer's game, if they are still racing.
    pub fn game_in_play(&self) -> Option<Token> {
        self.own_racer().filter(|racer| self.phase() == Phase::Racing && !racer.run.is_over())?.game
    }

    /// Returns the time left in the countdown, or the time left to finish after the round's first win.
    pub fn time_left(&self) -> Option<Duration> {
        let round = self.room.open_round()?;
        Round::countdown(round.stopwatch, self.now).or(round.last_call(self.now))
    }

    /// Returns a hash of what a race room's page shows, so that a browser can tell when its page is out of date. It
    /// leaves out what changes all the time: progress, boards and the time left.
    pub fn version(&self) -> String {
        let (room, mut hasher) = (&self.room, DefaultHasher::new());
        let board = (room.next_kind.level.map(|level| level as u8), room.next_kind.variant as u8);
        (room.rounds_started(), self.phase(), board).hash(&mut hasher);
        for seat in &room.seats {
            (seat.player, &seat.name, seat.points, seat.is_away(self.now)).hash(&mut hasher);
        }
        for racer in room.latest_round.iter().flat_map(|round| &round.racers) {
            (racer.player, racer.run.outcome, racer.had_late_moves).hash(&mut hasher);
        }
        format!("{:x}", hasher.finish() >> 16)
    }
}

/// One visitor's subscription to a race room's live updates.
pub struct RoomFeed {
    rooms: Rooms,
    live: Arc<LiveRoom>,
    ticks: watch::Receiver<()>,
    viewer: Option<PlayerId>,
}

impl RoomFeed {
    /// Returns a race room's current state. Every call but the first waits for the room's next periodic update.
    pub async fn next(&mut self) -> RoomView {
        self.ticks.changed().await.ok();
        self.rooms.view_of(&self.live, self.viewer, false)
    }
}

impl Rooms {
    pub async fn room(&self, viewer: Option<PlayerId>, id: Token) -> Result<RoomView> {
        Ok(self.view_of(&*self.current_room(id).await?, viewer, true))
    }

    pub async fn room_feed(&self, viewer: Option<PlayerId>, id: Token) -> Result<RoomFeed> {
        let live = self.live_room(id).await?;
        // Spectators have a lower limit, so that they cannot crowd out the racers.
        let has_seat = live.lock().seat_of(viewer).is_some();
        let limit = if has_seat { MAX_FEEDS } else { MAX_FEEDS - Room::MAX_SEATS };
        if live.ticks.receiver_count() >= limit {
            return Err(RaceError::TooManyWatching { limit }.into());
        }
        let mut ticks = live.ticks.subscribe();
        ticks.mark_changed();
        Ok(RoomFeed { rooms: self.clone(), live, ticks, viewer })
    }

    fn view_of(&self, live: &LiveRoom, viewer: Option<PlayerId>, sees_results: bool) -> RoomView {
        self.mark_present(live, viewer, sees_results);
        RoomView { room: live.lock().seen_by(viewer), viewer, now: self.clock.moment() }
    }

    /// Records that `player` is present in a race room and, if `sees_results`, has seen the last round's results.
    pub(super) fn mark_present(
        &self,
        live: &LiveRoom,
        player: Option<PlayerId>,
        sees_results: bool,
    ) {
        let (mut room, now) = (live.lock(), self.clock.now());
        let ended = room.rounds_started() - u32::from(room.open_round().is_some());
        let ended = if sees_results { ended } else { 0 };
        let Some(seat) = room.seats.iter_mut().find(|seat| Some(seat.player) == player) else {
            return;
        };
        if now.since(seat.seen_at) >= STORE_PRESENCE_EVERY || seat.seen_round < ended {
            (seat.seen_at, seat.seen_round) = (now, seat.seen_round.max(ended));
            let (store, seat, rounds) = (self.store.clone(), seat.row_id, seat.seen_round);
            tokio::spawn(async move { store.mark_present(seat, rounds, now).await.ok() });
        }
    }
}

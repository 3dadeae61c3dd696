//! Showing a room, once or as it changes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;

use super::live_room::LiveRoom;
use super::service::Rooms;
use crate::app::{RaceError, Result};
use crate::model::{JoinCode, Moment, Phase, PlayerId, Racer, Room, Round, Seat, Token};

/// The most server-sent event streams that may be open on one race room at a time.
const MAX_FEEDS: usize = 250;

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

    pub fn code(&self) -> Option<JoinCode> {
        self.room.working_code(self.now.at)
    }

    /// Whether the viewer has an unfinished game in the round in progress, even if it is still counting down.
    pub fn is_dealt_in(&self) -> bool {
        self.room.open_round().and(self.own_racer()).is_some_and(|racer| !racer.run.is_over())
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
        (room.rounds_started(), self.phase(), room.next_setup).hash(&mut hasher);
        (self.code(), room.is_locked).hash(&mut hasher);
        for seat in &room.seats {
            (
                seat.player,
                &seat.name,
                seat.role,
                seat.points,
                seat.is_away(self.now) || seat.is_elsewhere,
            )
                .hash(&mut hasher);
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
        let live = self.current_room(id).await?;
        // If this fails the room is shown with no code, and the next view tries again.
        self.renew_code(&live, viewer).await.ok();
        Ok(self.view_of(&live, viewer, true))
    }

    pub async fn room_feed(&self, viewer: Option<PlayerId>, id: Token) -> Result<RoomFeed> {
        let live = self.live_room(id).await?;
        // Visitors with no seat have a lower limit, so that they cannot crowd out the racers and the seated watchers.
        let has_seat = live.lock().seat_of(viewer).is_some();
        let limit = if has_seat { MAX_FEEDS } else { MAX_FEEDS - 2 * Room::MAX_SEATS };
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
}

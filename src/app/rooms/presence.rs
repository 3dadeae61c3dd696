//! Keeping track of which members have a room open, since only they are dealt into a round.

use std::time::Duration;

use super::live_room::LiveRoom;
use super::service::Rooms;
use crate::app::Result;
use crate::model::{JoinCode, PlayerId, Role, Seat, Token};

/// The shortest time between two database writes of when a player was last seen in a room.
const STORE_PRESENCE_EVERY: Duration = Duration::from_secs(20);
/// The shortest time between two database writes of when a room's code expires.
const EXTEND_CODE_EVERY: Duration = Duration::from_mins(5);

/// A visitor's seat in a room, as a page outside the room needs to know it.
#[derive(Clone, Copy, Debug)]
pub struct Membership {
    pub room: Token,
    /// The number of the room's next round, if the visitor has been in the room lately enough to race in it.
    pub next_round: Option<u32>,
}

impl Rooms {
    /// Returns the visitor's membership of a room, or `None` if they have no seat there.
    pub async fn membership(
        &self,
        visitor: Option<PlayerId>,
        room: Token,
    ) -> Result<Option<Membership>> {
        let Some((role, seen_at)) = self.store.presence(room, visitor).await? else {
            return Ok(None);
        };
        let mut next_round = None;
        if role == Role::Racer && self.clock.now().since(seen_at) < Seat::AWAY {
            next_round = Some(self.live_room(room).await?.lock().rounds_started() + 1);
        }
        Ok(Some(Membership { room, next_round }))
    }

    /// Leaves a member out of any round that starts before they next open the room, or its stream of events.
    pub fn mark_elsewhere(&self, player: Option<PlayerId>, room: Token) {
        if let Some(live) = self.live.get(room)
            && let Some(seat) = live.lock().seat_of_mut(player)
        {
            seat.is_elsewhere = true;
        }
    }

    /// Records that `player` is present in a room and, if `sees_results`, has seen the last round's results. A member
    /// who is present keeps the room's code from expiring.
    pub(super) fn mark_present(
        &self,
        live: &LiveRoom,
        player: Option<PlayerId>,
        sees_results: bool,
    ) {
        let (mut room, now) = (live.lock(), self.clock.now());
        let ended = if sees_results { room.rounds_ended() } else { 0 };
        let Some(seat) = room.seat_of_mut(player) else { return };
        seat.is_elsewhere = false;
        if now.since(seat.seen_at) >= STORE_PRESENCE_EVERY || seat.seen_round < ended {
            (seat.seen_at, seat.seen_round) = (now, seat.seen_round.max(ended));
            let (store, seat, rounds) = (self.store.clone(), seat.row_id, seat.seen_round);
            tokio::spawn(async move { store.mark_present(seat, rounds, now).await.ok() });
        }
        let until = now.plus(JoinCode::LIFETIME);
        if room.working_code(now).is_some()
            && until.since(room.code_expires_at) >= EXTEND_CODE_EVERY
        {
            room.code_expires_at = until;
            let (store, room) = (self.store.clone(), room.row_id);
            tokio::spawn(async move { store.extend_code(room, until).await.ok() });
        }
    }
}

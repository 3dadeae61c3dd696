//! A cache of the rooms that are in use. Any room can be evicted and loaded again from the store.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::{Mutex as AsyncMutex, Notify, watch};

use crate::model::{Room, Round, Run, Token};

/// The most race rooms to keep in the cache. It can be exceeded, because a room that is in use is never evicted.
const MAX_ROOMS: usize = 1000;
/// How long an unused race room stays in the in-memory cache.
const IDLE: Duration = Duration::from_secs(30);

pub struct LiveRoom {
    room: Mutex<Room>,
    /// Serialises changes to a race room in the database. Playing a move never waits for this lock.
    pub turn: AsyncMutex<()>,
    pub changed: Arc<Notify>,
    /// Tells a race room's subscribers to read it again. Signals are not queued, so a slow subscriber skips some.
    pub ticks: watch::Sender<()>,
}

impl LiveRoom {
    pub fn lock(&self) -> MutexGuard<'_, Room> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn record_progress(&self, game: Token, run: Option<Run>, had_late_moves: bool) {
        if let Some(racer) = self.lock().racers_mut().find(|racer| racer.game == Some(game)) {
            racer.had_late_moves |= had_late_moves;
            if let Some(run) = run {
                racer.run.advance(run);
            }
        }
        self.changed.notify_one();
    }

    /// Replaces a cached race room with `stored`, its database copy, but keeps any newer player progress and presence.
    pub fn replace(&self, mut stored: Room) {
        let mut room = self.lock();
        for racer in stored.racers_mut().filter(|racer| racer.game.is_some()) {
            if let Some(known) = room.racers_mut().find(|known| known.game == racer.game) {
                racer.catch_up_with(known);
            }
        }
        for seat in &mut stored.seats {
            if let Some(known) = room.seat_of(Some(seat.player)) {
                seat.seen_at = seat.seen_at.max(known.seen_at);
                seat.seen_round = seat.seen_round.max(known.seen_round);
                seat.is_elsewhere = known.is_elsewhere;
            }
        }
        *room = stored;
        self.changed.notify_one();
    }
}

/// The in-memory cache of race rooms by id, each with the time that it was last used.
#[derive(Default)]
pub struct LiveRooms(Mutex<HashMap<Token, (Arc<LiveRoom>, Instant)>>);

impl LiveRooms {
    pub(super) fn get(&self, id: Token) -> Option<Arc<LiveRoom>> {
        let mut rooms = self.lock();
        let (room, used_at) = rooms.get_mut(&id)?;
        *used_at = Instant::now();
        Some(Arc::clone(room))
    }

    /// Caches a race room unless it is cached already, and returns the cached copy. `start` runs only on a new entry.
    pub(super) fn keep(&self, room: Room, start: impl FnOnce(&Arc<LiveRoom>)) -> Arc<LiveRoom> {
        let mut rooms = self.lock();
        if rooms.len() >= MAX_ROOMS {
            let unused = rooms.iter().filter(|(_, (live, _))| Arc::strong_count(live) == 1);
            if let Some((&oldest, _)) = unused.min_by_key(|(_, (_, used_at))| *used_at) {
                rooms.remove(&oldest);
            }
        }
        let (live, _) = rooms.entry(room.id).or_insert_with(|| {
            let live = Arc::new(LiveRoom {
                room: Mutex::new(room),
                turn: AsyncMutex::default(),
                changed: Arc::default(),
                ticks: watch::Sender::default(),
            });
            start(&live);
            (live, Instant::now())
        });
        Arc::clone(live)
    }

    pub(super) fn forget_if_idle(&self, id: Token) {
        let mut rooms = self.lock();
        let is_idle = |(room, used_at): &(Arc<LiveRoom>, Instant)| {
            // A round that someone has won is about to end, and the room's timer task must stay to end it.
            let is_in_last_call = || room.lock().open_round().and_then(Round::first_win).is_some();
            Arc::strong_count(room) == 1 && used_at.elapsed() >= IDLE && !is_in_last_call()
        };
        if rooms.get(&id).is_some_and(is_idle) {
            rooms.remove(&id);
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Token, (Arc<LiveRoom>, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

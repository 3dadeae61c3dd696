//! The [`Rooms`] service, and how it keeps cached rooms in sync with the store.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::live_room::{LiveRoom, LiveRooms};
use crate::app::games::{Games, RaceProgress};
use crate::app::{Clock, RaceError, Result};
use crate::model::{Racer, Room, Run, Token};
use crate::store::RoomStore;

/// The shortest time between two updates to a race room's subscribers, so that one update covers many moves.
const TICK: Duration = Duration::from_millis(250);
/// The interval between updates to a race room's subscribers when nothing in the room has changed.
const SLOW_TICK: Duration = Duration::from_secs(1);

/// Runs races. Only this service starts and ends rounds.
#[derive(Clone)]
pub struct Rooms {
    pub store: RoomStore,
    pub(in crate::app) clock: Clock,
    pub(in crate::app) games: Arc<Games>,
    /// The game service with no rate limit, so that a race room's background work is not charged to any client.
    pub(in crate::app) unmetered_games: Arc<Games>,
    pub(in crate::app) live: Arc<LiveRooms>,
}

impl Rooms {
    pub(super) async fn live_room(&self, id: Token) -> Result<Arc<LiveRoom>> {
        if let Some(live) = self.live.get(id) {
            return Ok(live);
        }
        let room = self.load_room(id, |_| true).await?;
        Ok(self.live.keep(room, |live| self.spawn_ticks(id, live)))
    }

    /// Returns a race room, after removing any deleted players from it and ending its round if that is due.
    pub(super) async fn current_room(&self, id: Token) -> Result<Arc<LiveRoom>> {
        let live = self.live_room(id).await?;
        self.drop_deleted_players(&live).await?;
        // If this fails, the room's timer task tries again.
        self.end_round_if_due(&live).await.ok();
        Ok(live)
    }

    /// Reloads the race room from the database if any player on the site has been deleted since it was loaded.
    async fn drop_deleted_players(&self, live: &LiveRoom) -> Result<()> {
        // Ask the database, since another process can delete players.
        let known = live.lock().deletions;
        if self.store.count_deletions().await? != known {
            let _turn = live.turn.lock().await;
            self.reload(live).await?;
        }
        Ok(())
    }

    /// Reloads a cached room after the store has changed. The caller must hold `LiveRoom::turn`.
    pub(super) async fn reload(&self, live: &LiveRoom) -> Result<()> {
        let (id, followed): (_, Vec<Token>) = {
            let mut room = live.lock();
            (room.id, room.racers_mut().filter_map(|racer| racer.game).collect())
        };
        let is_new = |racer: &Racer| racer.game.is_some_and(|game| !followed.contains(&game));
        live.replace(self.load_room(id, is_new).await?);
        Ok(())
    }

    /// Updates the cached race rooms with their players' progress as moves are saved, until the future is dropped.
    pub(in crate::app) async fn receive_progress(
        self: Arc<Self>,
        mut news: mpsc::Receiver<RaceProgress>,
    ) {
        while let Some(progress) = news.recv().await {
            // A room may have to be loaded, which must not delay updates to other rooms.
            tokio::spawn(Arc::clone(&self).record_progress(progress));
        }
    }

    /// Applies a racer's progress to the cached room. If the room fails to load, a later load reads it from the store.
    async fn record_progress(self: Arc<Self>, progress: RaceProgress) {
        let Ok(live) = self.live_room(progress.race.room).await else { return };
        live.record_progress(progress.game, progress.run, progress.race.had_late_moves);
        self.mark_present(&live, progress.mover, false);
    }

    /// Loads a race room from the database, and replays the game of each racer who `needs_replay` to find their progress.
    pub(super) async fn load_room(
        &self,
        id: Token,
        needs_replay: impl Fn(&Racer) -> bool,
    ) -> Result<Room> {
        let mut room = self.store.room(id).await?.ok_or(RaceError::NoSuchRoom)?;
        for racer in room.racers_mut() {
            let Some(game) = racer.game.filter(|_| needs_replay(racer)) else { continue };
            let replayed = match self.games.replay_with(game, Run::replay).await {
                Ok(run) => run,
                Err(error) if error.is_missing_or_damaged() => None,
                Err(error) => return Err(error),
            };
            if let Some(run) = replayed {
                racer.run.fill_in(run);
            }
        }
        Ok(room)
    }

    /// Starts a race room's background task, which ends rounds on time and notifies subscribers until the room leaves
    /// the cache. Each room has its own task, so that rooms do not all send at the same moment.
    fn spawn_ticks(&self, id: Token, live: &Arc<LiveRoom>) {
        let rooms = Self { games: Arc::clone(&self.unmetered_games), ..self.clone() };
        let (changed, room) = (Arc::clone(&live.changed), Arc::downgrade(live));
        tokio::spawn(async move {
            loop {
                let is_quiet = timeout(SLOW_TICK, changed.notified()).await.is_err();
                rooms.live.forget_if_idle(id);
                let Some(live) = room.upgrade() else { return };
                if let Err(error) = rooms.tick(live, is_quiet).await {
                    tracing::warn!(%error, "a room could not be updated, and will be tried again");
                    sleep(SLOW_TICK).await;
                }
                sleep(TICK).await;
            }
        });
    }

    async fn tick(&self, live: Arc<LiveRoom>, is_quiet: bool) -> Result<()> {
        let mut outcome = self.end_round_if_due(&live).await;
        if is_quiet && live.ticks.receiver_count() > 0 {
            outcome = outcome.and(self.drop_deleted_players(&live).await);
        }
        live.ticks.send_replace(());
        outcome
    }
}

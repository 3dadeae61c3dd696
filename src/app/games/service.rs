//! The [`Games`] service, and how it loads a game.

use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;
use tokio::sync::{mpsc, oneshot};

use super::cache::{GameCache, Locked};
use super::live_game::LiveGame;
use crate::app::coach::Coach;
use crate::app::workers::Workers;
use crate::app::{Clock, Error, Result};
use crate::model::{NewRecording, PlayerId, RaceEntry, Run, SavedGame, Token};
use crate::store::{ContestStore, GameStore, PlayerStore, RecordStore, RoomStore};

/// The quota charged for loading and replaying one move. The quota's unit is the work of rendering one byte of HTML.
const BYTES_PER_MOVE: usize = 32;
/// A game is replayed on a background thread once its squares and moves add up to this many.
const LARGE_GAME: usize = 3000;
/// The size limit of the cache of recordings that are being viewed but not saved. About 400 Expert games fit.
const PREVIEW_BYTES: u64 = 16 << 20;

/// Deals games, plays moves in them, and shows and reviews them.
pub struct Games {
    pub(in crate::app) store: GameStore,
    pub(in crate::app) contest_store: ContestStore,
    pub(in crate::app) player_store: PlayerStore,
    pub(in crate::app) record_store: RecordStore,
    pub(in crate::app) room_store: RoomStore,
    pub(in crate::app) clock: Clock,
    pub(in crate::app) coach: Arc<Coach>,
    pub(in crate::app) workers: Arc<Workers>,
    pub(in crate::app) cache: Arc<GameCache<LiveGame>>,
    pub(in crate::app) previews: Arc<Previews>,
    pub(in crate::app) progress: mpsc::Sender<RaceProgress>,
    pub(in crate::app) has_public_tables: bool,
}

/// The message that tells the `Rooms` service that a racer's game has been saved.
pub struct RaceProgress {
    pub race: RaceEntry,
    pub game: Token,
    /// The racer's new progress, or `None` if only [`RaceEntry::had_late_moves`] has changed.
    pub run: Option<Run>,
    /// The racer to mark as present for having moved. `None` if the game was only abandoned or stopped.
    pub mover: Option<PlayerId>,
    /// Dropped once the room is updated. The move's request waits for that, so the racer's next page is up to date.
    #[expect(dead_code, reason = "dropping it is its use")]
    pub receipt: oneshot::Sender<()>,
}

/// A cache of uploaded recordings that are being viewed but are not stored. They can be reviewed like stored games.
pub struct Previews(pub Cache<Token, Arc<NewRecording>, ByBytes>);

impl Default for Previews {
    fn default() -> Self {
        Self(Cache::with_weighter(64, PREVIEW_BYTES, ByBytes))
    }
}

#[derive(Clone)]
pub struct ByBytes;

impl Weighter<Token, Arc<NewRecording>> for ByBytes {
    fn weight(&self, _: &Token, recording: &Arc<NewRecording>) -> u64 {
        recording.bytes() as u64
    }
}

impl Games {
    /// Loads a stored game or an unsaved recording, with no check of its owner. Each move is charged to the quota.
    pub(in crate::app) async fn load_game(&self, id: Token) -> Result<SavedGame> {
        let saved = match self.previews.0.get(&id) {
            Some(preview) => SavedGame::unkept(id, Arc::unwrap_or_clone(preview)),
            None => self.store.load_game(id).await?.ok_or(Error::NoSuchGame)?,
        };
        self.workers.charge(BYTES_PER_MOVE * saved.log.len());
        Ok(saved)
    }

    /// Loads a game and runs `replay` on it, on a background thread if the game is large.
    pub(in crate::app) async fn replay_with<T: Send + 'static>(
        &self,
        id: Token,
        replay: fn(&SavedGame) -> T,
    ) -> Result<T> {
        let saved = self.load_game(id).await?;
        if saved.log.len() + saved.record.kind.size.grid().area() < LARGE_GAME {
            return Ok(replay(&saved));
        }
        self.workers.in_background(move || replay(&saved)).await
    }

    /// Locks a game, and takes it out of the cache or rebuilds it from its stored moves. A cached copy whose owner is
    /// not `asker` is rebuilt too, since merging two players does not update the cache.
    pub(super) async fn lock(
        &self,
        asker: Option<PlayerId>,
        id: Token,
    ) -> Result<(Locked<LiveGame>, LiveGame)> {
        let mut locked = self.cache.lock(id).await;
        match locked.take().filter(|game| Some(game.record.owner) == asker) {
            Some(game) => Ok((locked, game)),
            None => Ok((locked, LiveGame::replay(&self.load_game(id).await?)?)),
        }
    }

    /// Caches and unlocks a game. A finished game is not cached, so that disqualifying or deleting it shows at once.
    pub(super) fn unlock(&self, locked: Locked<LiveGame>, game: LiveGame) {
        if !game.is_over() {
            let (id, bytes) = (game.record.id, game.bytes());
            self.cache.keep(id, locked, game, bytes);
        }
    }
}

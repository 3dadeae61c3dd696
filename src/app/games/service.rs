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

/// The rate-limit cost of loading and replaying one move, as the bytes of HTML that take as long to render.
const BYTES_PER_MOVE: usize = 32;
/// The size of a game (its squares plus its moves) at or above which it is replayed on a background thread.
const LARGE_GAME: usize = 3000;
/// The size limit of the cache of recordings that are being viewed but not saved. About 400 Expert games fit.
const PREVIEW_BYTES: u64 = 16 << 20;

/// The service that creates, plays, shows and reviews games.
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
    /// The racer's progress in their game after the moves just saved, or `None` if no move was applied.
    pub run: Option<Run>,
    /// The racer who made the moves, to be marked as present. `None` if the game was only abandoned or stopped.
    pub mover: Option<PlayerId>,
    /// The request that played the moves waits until this is dropped, which signals that the race room is up to date.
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
    /// Loads a stored game or an unsaved recording, whoever owns it, and charges the client's work quota for it.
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

    /// Locks a game and returns it with the lock guard. The cached copy is used only if `asker` owns it.
    pub(super) async fn lock(
        &self,
        asker: Option<PlayerId>,
        id: Token,
    ) -> Result<(Locked<LiveGame>, LiveGame)> {
        // Merging two players does not update the cache, so a cached copy may have the wrong owner.
        let mut locked = self.cache.lock(id).await;
        match locked.take().filter(|game| Some(game.record.owner) == asker) {
            Some(game) => Ok((locked, game)),
            None => Ok((locked, LiveGame::replay(&self.load_game(id).await?)?)),
        }
    }

    /// Unlocks a game and caches it. A finished game is not cached, so that disqualifying or deleting it shows at once.
    pub(super) fn unlock(&self, locked: Locked<LiveGame>, game: LiveGame) {
        if !game.is_over() {
            let (id, bytes) = (game.record.id, game.bytes());
            self.cache.keep(id, locked, game, bytes);
        }
    }
}

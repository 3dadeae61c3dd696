//! What every use case shares.

use std::ops::Deref;
use std::sync::Arc;

use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::clock::Clock;
use super::error::{Error, Result};
use super::games::{GameCache, LiveGame};
use super::rooms::LiveRooms;
use super::uploads::UploadReports;
use super::workers::{LOW_PRIORITY, SolverPool, UploadLimits, Urgency, WorkQuota, Worker};
use crate::engine::coach::Risks;
use crate::engine::solver::Budget;
use crate::model::{Key, NewRecording, PlayerId, SavedGame, Token};
use crate::store::{Sessions, Store};

/// Reading and replaying a move costs about as much as drawing this much of a page.
const BYTES_PER_MOVE: usize = 32;

/// In squares and moves together.
const LARGE_GAME: usize = 3000;
/// About two megabytes.
const GAMES_WITH_RISKS: usize = 20_000;
const PLAYERS_WITH_LANGUAGES: usize = 8192;
/// About 400 Expert games.
const PREVIEW_BYTES: u64 = 16 << 20;

/// The application as one client uses it.
#[derive(Clone)]
pub struct App {
    shared: Arc<Shared>,
    /// What the work is charged to, unless it is free.
    quota: Option<Arc<WorkQuota>>,
}

pub struct Shared {
    pub clock: Clock,
    pub(super) store: Store,
    pub(super) games: GameCache<LiveGame>,
    /// Those of finished games, which never change.
    pub(super) risks: Cache<Token, Option<Risks>>,
    pub(super) languages: Cache<PlayerId, Option<String>>,
    pub(super) rooms: LiveRooms,
    /// Recordings that are being looked at, and that nobody has kept.
    pub(super) previews: Cache<Token, Arc<NewRecording>, ByBytes>,
    pub(super) upload_reports: UploadReports,
    upload_limits: UploadLimits,
    jobs: SolverPool,
    in_background: Worker,
    /// Whether players have names, and see each other's results.
    pub has_public_tables: bool,
}

#[derive(Clone)]
pub(super) struct ByBytes;

impl Weighter<Token, Arc<NewRecording>> for ByBytes {
    fn weight(&self, _: &Token, recording: &Arc<NewRecording>) -> u64 {
        recording.bytes() as u64
    }
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.shared
    }
}

impl App {
    pub fn new(store: Store, clock: Clock, has_public_tables: bool) -> Self {
        let (games, jobs, in_background) =
            (GameCache::default(), SolverPool::default(), Worker::new(256, LOW_PRIORITY));
        let shared = Shared {
            clock,
            store,
            games,
            risks: Cache::new(GAMES_WITH_RISKS),
            languages: Cache::new(PLAYERS_WITH_LANGUAGES),
            rooms: LiveRooms::default(),
            previews: Cache::with_weighter(64, PREVIEW_BYTES, ByBytes),
            upload_reports: UploadReports::default(),
            upload_limits: UploadLimits::for_site(),
            jobs,
            in_background,
            has_public_tables,
        };
        Self { shared: Arc::new(shared), quota: None }
    }

    pub fn charged_to(&self, quota: Option<Arc<WorkQuota>>) -> Self {
        Self { shared: Arc::clone(&self.shared), quota }
    }

    pub(super) async fn run_job<T: Send + 'static>(
        &self,
        urgency: Urgency,
        work: impl Fn(&mut Budget) -> T + Send + Sync + 'static,
    ) -> Result<T> {
        self.jobs.run(urgency, self.quota.as_ref(), work).await
    }

    /// Loading a game costs its length, however little of it is then shown.
    pub(super) async fn load_game(&self, id: Token) -> Result<SavedGame> {
        let saved = match self.previews.get(&id) {
            Some(preview) => SavedGame::unkept(id, Arc::unwrap_or_clone(preview)),
            None => self.store.load_game(id).await?.ok_or(Error::NoSuchGame)?,
        };
        self.charge(BYTES_PER_MOVE * saved.log.len());
        Ok(saved)
    }

    /// Charges work that costs as much as drawing this much of a page.
    pub(super) fn charge(&self, bytes: usize) {
        self.quota.as_ref().map(|quota| quota.bytes.charge(bytes));
    }

    /// The limits that an upload must keep to: its address's, and then the site's.
    pub(super) fn upload_limits(&self) -> impl Iterator<Item = &UploadLimits> {
        self.quota.iter().map(|quota| &quota.uploads).chain([&self.upload_limits])
    }

    /// Charges for bytes of recordings that are about to be read. Fails if the client has had its share.
    pub(super) fn charge_upload(&self, bytes: usize) -> Result<()> {
        let Some(quota) = &self.quota else { return Ok(()) };
        if let debt @ 1.. = quota.uploaded.debt().as_secs() {
            return Err(Error::TooMuchUploaded { seconds: debt + 1 });
        }
        quota.uploaded.charge(bytes);
        Ok(())
    }

    /// Replays a game here, or off the thread if it is large enough to hold up other requests.
    pub(super) async fn work_on<T: Send + 'static>(
        &self,
        saved: SavedGame,
        work: fn(&SavedGame) -> T,
    ) -> Result<T> {
        if saved.log.len() + saved.record.kind.size.grid().area() < LARGE_GAME {
            return Ok(work(&saved));
        }
        self.in_background(move || work(&saved)).await
    }

    pub fn sessions(&self) -> &Sessions {
        &self.store.sessions
    }

    /// Runs work on a thread of low priority. It is for what needs no solver but can still be large
    /// enough to hold up moves, such as drawing a long review.
    pub async fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.in_background.run(work).await
    }
}

pub fn new_key() -> Key {
    Key::random(&mut rand::rng())
}

pub fn new_token() -> Token {
    Token::random(&mut rand::rng())
}

//! Use cases. This is where the rules meet the clock, the random source and the store.

mod batch;
mod coaching;
mod dealing;
mod jobs;
mod live_game;
mod playing;
mod ranking;
mod snapshot;
mod tables;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

pub use batch::{Batch, Numbering, Sender};
pub use coaching::Coaching;
pub use snapshot::Snapshot;

pub use crate::generator::NoBoardFound;
use crate::rules::Kind;
use crate::solver;
use crate::store::{self, Store, Timestamp};
pub use crate::store::{GameResult, Origin, PlayerId, Settings, Theme, Token, Unranked};
use jobs::Jobs;
use live_game::{LiveGame, MAX_MOVES_PER_GAME};
use tables::Tables;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// It does not exist, or it is someone else's: a stranger is not told which.
    #[error("There is no such game, or it is still being played in another browser.")]
    NoSuchGame,
    #[error("This game has reached its limit of {MAX_MOVES_PER_GAME} moves. Start a new one.")]
    LogFull,
    /// The page is ahead of the server, as after a restored backup.
    #[error("This page is out of step with the game. Reload it.")]
    OutOfStep,
    #[error("This game is still in play. Its review and its layout come when it is over.")]
    StillInPlay,
    #[error("Every square of that layout is a mine, so there is nothing to open.")]
    AllMines,
    #[error("The server is busy working out other boards. Try again in a moment.")]
    Busy,
    #[error(transparent)]
    Solver(solver::Error),
    #[error(transparent)]
    NoBoardFound(#[from] NoBoardFound),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Task(#[from] tokio::task::JoinError),
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone)]
pub struct App {
    store: Store,
    tables: Arc<Tables<LiveGame>>,
    jobs: Arc<Jobs>,
}

impl App {
    pub fn new(store: Store) -> Self {
        Self { store, tables: Arc::default(), jobs: Arc::default() }
    }

    pub async fn create_player(&self) -> Result<PlayerId> {
        Ok(self.store.create_player(now()).await?)
    }

    pub async fn settings(&self, player: Option<PlayerId>) -> Result<Settings> {
        let Some(player) = player else { return Ok(Settings::default()) };
        Ok(self.store.settings(player).await?)
    }

    pub async fn save_settings(&self, player: PlayerId, settings: Settings) -> Result<()> {
        Ok(self.store.save_settings(player, settings).await?)
    }

    pub async fn best_time(
        &self,
        player: Option<PlayerId>,
        kind: Kind,
    ) -> Result<Option<Duration>> {
        let Some(player) = player else { return Ok(None) };
        Ok(self.store.best_time(player, kind).await?)
    }

    pub async fn current_game(&self, player: Option<PlayerId>) -> Result<Option<Token>> {
        let Some(player) = player else { return Ok(None) };
        Ok(self.store.current_game(player).await?)
    }
}

pub fn new_token() -> Token {
    Token::random(&mut rand::rng())
}

fn now() -> Timestamp {
    SystemTime::now().into()
}

//! Use cases. This is where the rules meet the clock, the random source and the store.

mod batch;
mod jobs;
mod live_game;
mod ranking;
mod snapshot;
mod tables;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

pub use batch::{Batch, Numbering, Sender};
pub use snapshot::Snapshot;

use crate::generator;
pub use crate::generator::NoBoardFound;
use crate::rules::{Kind, Layout, Square};
use crate::store::{self, Store, Timestamp};
pub use crate::store::{GameResult, PlayerId, Settings, Theme, Token, Unranked};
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
    #[error("The server is busy working out other boards.")]
    Busy,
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

    /// Deals a covered board. Dealing again with the same `ticket` gives the same game.
    pub async fn deal(
        &self,
        player: PlayerId,
        kind: Kind,
        ticket: Option<&Token>,
    ) -> Result<Token> {
        Ok(self.store.create_game(&new_token(), player, kind, ticket, now()).await?)
    }

    /// A game as `viewer` may see it: their own, or anyone's once it is over.
    pub async fn look(&self, viewer: Option<PlayerId>, id: &Token) -> Result<Snapshot> {
        let mut table = self.tables.sit(id).await;
        let game = self.resume(table.take(), id).await?;
        let snapshot = table.insert(game).snapshot(None);
        if snapshot.owner == viewer || snapshot.status.is_over() {
            Ok(snapshot)
        } else {
            Err(Error::NoSuchGame)
        }
    }

    /// The kind of the player's own game, which its moves are checked against.
    pub async fn kind_of(&self, player: PlayerId, id: &Token) -> Result<Kind> {
        let mut table = self.tables.sit(id).await;
        let game = self.resume(table.take(), id).await?;
        table.insert(game).check_owner(player).map(|record| record.kind)
    }

    /// Applies and stores a batch of moves, all or none.
    pub async fn play(&self, player: PlayerId, id: &Token, batch: Batch) -> Result<Snapshot> {
        let (app, id) = (self.clone(), id.clone());
        // On a task of its own, so that a client who hangs up cannot cancel it half way.
        tokio::spawn(async move {
            let mut table = app.tables.sit(&id).await;
            let mut game = app.resume(table.take(), &id).await?;
            game.check_owner(player)?;
            // An error leaves the table empty, and the next request starts from what is stored.
            game.play(&batch, &app).await?;
            Ok(table.insert(game).snapshot(batch.page_revision()))
        })
        .await?
    }

    async fn lay_mines(&self, kind: Kind, first: Square) -> Result<Layout> {
        if !kind.no_guess {
            return Ok(generator::classic(kind.size, first, &mut rand::rng()));
        }
        let generate =
            move |budget: &mut _| generator::no_guess(kind.size, first, &mut rand::rng(), budget);
        Ok(self.jobs.run(generate).await??)
    }

    async fn resume(&self, in_memory: Option<LiveGame>, id: &Token) -> Result<LiveGame> {
        match in_memory {
            Some(game) => Ok(game),
            None => LiveGame::replay(self.store.load_game(id).await?.ok_or(Error::NoSuchGame)?),
        }
    }
}

pub fn new_token() -> Token {
    Token::random(&mut rand::rng())
}

fn now() -> Timestamp {
    SystemTime::now().into()
}

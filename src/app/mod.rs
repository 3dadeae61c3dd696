//! Use cases. This is where the rules meet the clock, the random source and the store.

mod batch;
mod coaching;
mod contests;
mod dealing;
mod error;
mod jobs;
mod lane;
mod live_game;
mod players;
mod playing;
mod snapshot;
mod spoilers;
mod statistics;
mod tables;
mod upkeep;

use std::sync::Arc;
use std::time::SystemTime;

use crate::model::{Day, Timestamp, Token};
use crate::store::Store;
pub use batch::{Batch, Numbering, Sender};
pub use coaching::Coaching;
pub use contests::{Daily, Lobby};
pub use error::{Error, Result};
use jobs::Jobs;
use lane::Lane;
use live_game::LiveGame;
pub use snapshot::Snapshot;
pub use statistics::{Detail, Statistics, Summary};
use tables::Tables;

#[derive(Clone)]
pub struct App {
    store: Store,
    tables: Arc<Tables<LiveGame>>,
    jobs: Arc<Jobs>,
    aside: Arc<Lane>,
    /// Whether players have names, and see each other's results.
    pub has_public_tables: bool,
}

impl App {
    pub fn new(store: Store, has_public_tables: bool) -> Self {
        let aside = Arc::new(Lane::new(256, 10));
        Self { store, tables: Arc::default(), jobs: Arc::default(), aside, has_public_tables }
    }

    /// For work other than the solver's that can grow large enough to hold up moves.
    pub async fn aside<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.aside.run(work).await
    }
}

pub fn new_token() -> Token {
    Token::random(&mut rand::rng())
}

pub fn today() -> Day {
    now().day()
}

fn now() -> Timestamp {
    SystemTime::now().into()
}

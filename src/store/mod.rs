//! All SQL, over one SQLite file.

mod boards;
mod encoding;
mod games;
mod players;
mod progress;
mod results;
mod settings;
mod timestamp;
mod token;

use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{Sqlite, SqlitePool, Transaction};
use tower_sessions_sqlx_store::SqliteStore;

pub use boards::Laid;
pub use games::{GameRecord, NewGame, Origin, SavedGame};
pub use players::PlayerId;
pub use progress::{Progress, Start};
pub use results::{Ending, Finish, GameResult, Unranked};
pub use settings::{Settings, Theme};
pub use timestamp::Timestamp;
pub use token::Token;

const READERS: u32 = 4;
/// How long a request waits for a connection, and then for another process's lock.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
    #[error(transparent)]
    Migration(#[from] sqlx::migrate::MigrateError),
    #[error("a stored {0} cannot be read")]
    Corrupt(&'static str),
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug)]
pub struct Store {
    readers: SqlitePool,
    /// One connection, so that writes queue here in order instead of polling SQLite's lock.
    writer: SqlitePool,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(file: &Path) -> Result<Self> {
        let options = SqliteConnectOptions::new()
            .filename(file)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Normal)
            .busy_timeout(PATIENCE);
        let pool = SqlitePoolOptions::new().acquire_timeout(PATIENCE).test_before_acquire(false);
        let writer = pool.clone().max_connections(1).connect_with(options.clone()).await?;
        sqlx::migrate!().run(&writer).await?;
        let readers = pool.max_connections(READERS).connect_with(options).await?;
        let store = Self { readers, writer };
        store.sessions().migrate().await?;
        Ok(store)
    }

    /// Sessions are read on every request and written once a day, so they use the readers.
    pub fn sessions(&self) -> SqliteStore {
        SqliteStore::new(self.readers.clone())
    }

    /// Closes every connection, which folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    /// Takes the write lock at once: a read that later turns into a write can fail without
    /// waiting for the busy timeout.
    async fn write(&self) -> Result<Transaction<'static, Sqlite>> {
        Ok(self.writer.begin_with("BEGIN IMMEDIATE").await?)
    }
}

/// A count as SQLite holds it. No count of ours comes near the limit.
fn integer(count: impl TryInto<i64>) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

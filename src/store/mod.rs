//! All SQL, over one SQLite file.

mod boards;
mod contests;
mod encoding;
mod entries;
mod error;
mod file;
mod games;
mod history;
mod merging;
mod players;
mod progress;
mod rankings;
mod results;
mod sessions;
mod settings;
mod standings;
mod upkeep;

use std::path::Path;
use std::time::Duration;

use sqlx::query::Query;
use sqlx::sqlite::{
    SqliteArguments, SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous,
};
use sqlx::{Sqlite, SqlitePool, Transaction};

pub use contests::Contest;
pub use entries::{Attempt, Twin};
pub use error::{Error, Result};
use file::MIGRATIONS;
pub use file::copy;
pub use games::GameLabel;
pub use history::{Endings, PlayedGame};
pub use progress::{Progress, Start};
pub use rankings::{Field, Place, Ranking};
pub use sessions::Sessions;

const READERS: u32 = 4;
/// How long a request waits for a connection, and then for another process's lock.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct Store {
    readers: SqlitePool,
    /// One connection, so that writes queue here in order instead of polling SQLite's lock.
    writer: SqlitePool,
    saves: progress::Queue,
    pub sessions: Sessions,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(file: &Path) -> Result<Self> {
        file::keep_snapshot(file, &MIGRATIONS).await?;
        let store = Self::connect(file).await?;
        MIGRATIONS.run(&store.writer).await?;
        store.sessions.writer.migrate().await?;
        Ok(store)
    }

    /// Opens a database that a server may be using, and so must not migrate it.
    pub async fn visit(file: &Path) -> Result<Self> {
        match file::outdated_version(file, &MIGRATIONS).await? {
            Some(_) => Err(Error::Older),
            None => Self::connect(file).await,
        }
    }

    async fn connect(file: &Path) -> Result<Self> {
        let options = SqliteConnectOptions::new()
            .filename(file)
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Normal)
            // A backup holds the log open, and without this it would keep the size that it grew to.
            .pragma("journal_size_limit", "16777216")
            // So that a deleted name does not linger in the free part of a page.
            .pragma("secure_delete", "FAST")
            .busy_timeout(PATIENCE);
        let pool = SqlitePoolOptions::new().acquire_timeout(PATIENCE).test_before_acquire(false);
        let writer = pool.clone().max_connections(1).connect_with(options.clone()).await?;
        let readers = pool.max_connections(READERS).connect_with(options).await?;
        let (saves, sessions) =
            (progress::Queue::start(writer.clone()), Sessions::new(&readers, &writer));
        Ok(Self { readers, writer, saves, sessions })
    }

    /// Closes every connection, which folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    async fn write(&self) -> Result<Transaction<'static, Sqlite>> {
        begin_writing(&self.writer).await
    }

    /// Repeats a statement that does a little of a big job. Moves are written in between.
    async fn until_done<'q>(
        &self,
        statement: impl Fn() -> Query<'q, Sqlite, SqliteArguments>,
    ) -> Result<()> {
        while statement().execute(&self.writer).await?.rows_affected() > 0 {}
        Ok(())
    }
}

/// Takes the write lock at once: a read that later turns into a write can fail without waiting
/// for the busy timeout.
async fn begin_writing(writer: &SqlitePool) -> Result<Transaction<'static, Sqlite>> {
    Ok(writer.begin_with("BEGIN IMMEDIATE").await?)
}

/// A count as SQLite holds it. No count of ours comes near the limit.
fn integer(count: impl TryInto<i64>) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

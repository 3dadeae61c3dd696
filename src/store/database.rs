//! The open database, and its connections.

use std::path::Path;
use std::time::Duration;

use sqlx::query::Query;
use sqlx::sqlite::{
    SqliteArguments, SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous,
};
use sqlx::{Sqlite, SqlitePool, Transaction};

use super::error::{Error, Result};
use super::file::{self, MIGRATIONS};
use super::games::Queue;
use super::sessions::Sessions;

const READERS: u32 = 4;
/// How long a request waits for a connection, and then for another process's lock.
pub const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct Store {
    pub(super) readers: SqlitePool,
    /// One connection, so that writes queue here in order instead of polling SQLite's lock.
    pub(super) writer: SqlitePool,
    pub(super) saves: Queue,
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
        let (saves, sessions) = (Queue::start(writer.clone()), Sessions::new(&readers, &writer));
        Ok(Self { readers, writer, saves, sessions })
    }

    /// Closes every connection, which folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    pub(super) async fn write(&self) -> Result<Transaction<'static, Sqlite>> {
        begin_writing(&self.writer).await
    }

    /// Repeats a statement that does a little of a big job. Moves are written in between.
    pub(super) async fn until_done<'q>(
        &self,
        statement: impl Fn() -> Query<'q, Sqlite, SqliteArguments>,
    ) -> Result<()> {
        while statement().execute(&self.writer).await?.rows_affected() > 0 {}
        Ok(())
    }
}

/// Takes the write lock at once: a read that later turns into a write can fail without waiting
/// for the busy timeout.
pub async fn begin_writing(writer: &SqlitePool) -> Result<Transaction<'static, Sqlite>> {
    Ok(writer.begin_with("BEGIN IMMEDIATE").await?)
}

/// A count as SQLite holds it. No count of ours comes near the limit.
pub fn integer(count: impl TryInto<i64>) -> i64 {
    count.try_into().unwrap_or(i64::MAX)
}

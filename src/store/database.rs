//! The open database, and its connections.

use std::path::Path;

use sqlx::SqlitePool;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};

use super::error::{Error, Result};
use super::file::{self, BUSY_TIMEOUT, MIGRATIONS};
use super::games::Queue;
use super::sessions::Sessions;
use super::writer::Writer;

const READERS: u32 = 4;

#[derive(Clone, Debug)]
pub struct Store {
    pub(super) readers: SqlitePool,
    pub(super) writer: Writer,
    pub saves: Queue,
    pub sessions: Sessions,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(file: &Path) -> Result<Self> {
        file::keep_snapshot(file, &MIGRATIONS).await?;
        let store = Self::connect(file).await?;
        MIGRATIONS.run(&store.writer.pool).await?;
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
            // The write-ahead log grows while a backup runs. This shrinks it again afterwards.
            .pragma("journal_size_limit", "16777216")
            // So that a deleted name does not linger in the free part of a page.
            .pragma("secure_delete", "FAST")
            .busy_timeout(BUSY_TIMEOUT);
        let pool =
            SqlitePoolOptions::new().acquire_timeout(BUSY_TIMEOUT).test_before_acquire(false);
        let writer = pool.clone().max_connections(1).connect_with(options.clone()).await?;
        let readers = pool.max_connections(READERS).connect_with(options).await?;
        let sessions = Sessions::new(&readers, &writer);
        let writer = Writer { pool: writer };
        let saves = Queue::start(writer.clone());
        Ok(Self { readers, writer, saves, sessions })
    }

    /// Closes every connection, which folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.pool.close().await;
    }
}

//! The open database, and its connections.

use std::io;
use std::path::Path;
use std::sync::Arc;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlitePool};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::copies;
use super::error::{Error, Result};
use super::file::{self, BUSY_TIMEOUT, MIGRATIONS, SUFFIXES};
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
    pub limits: DiskLimits,
    pub(super) file: Arc<Path>,
    /// The earliest time at which deleted players may next be wiped from the database's files, which blocks all moves.
    pub(super) eraser_rested_at: Arc<Mutex<Instant>>,
}

/// The operator's limits on disk space. Past either limit, new games, players and rooms are refused.
#[derive(Clone, Copy, Debug, Default)]
pub struct DiskLimits {
    pub max_data_bytes: Option<u64>,
    pub min_free_bytes: u64,
}

impl Store {
    /// Opens the database, creating and migrating it as needed.
    pub async fn open(file: &Path) -> Result<Self> {
        file::check(file)?;
        make_all_private(file)?;
        copies::keep_snapshot(file, &MIGRATIONS).await?;
        if !file.exists() {
            create(file).await?;
        }
        let store = Self::connect(file).await?;
        MIGRATIONS.run(&store.writer.pool).await?;
        store.sessions.index_by_player().await?;
        Ok(store)
    }

    /// Opens the database without migrating it, since a server may be using it. Fails if its schema is outdated.
    pub async fn visit(file: &Path) -> Result<Self> {
        file::check(file)?;
        match file::outdated_version(file, &MIGRATIONS).await? {
            Some(_) => Err(Error::Older),
            None => Self::connect(file).await,
        }
    }

    async fn connect(file: &Path) -> Result<Self> {
        let (writer, readers) = (pool(file, 1).await?, pool(file, READERS).await?);
        let writer = Writer { pool: writer };
        let sessions = Sessions::new(readers.clone(), writer.clone());
        let saves = Queue::start(writer.clone());
        Ok(Self {
            readers,
            writer,
            saves,
            sessions,
            limits: DiskLimits::default(),
            file: file.into(),
            eraser_rested_at: Arc::new(Mutex::new(Instant::now())),
        })
    }

    /// Returns a short random id that distinguishes this database from any other.
    pub async fn site_id(&self) -> Result<String> {
        Ok(sqlx::query_scalar!("SELECT id FROM site").fetch_one(&self.readers).await?)
    }

    /// Closes every connection, which checkpoints the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.pool.close().await;
    }
}

/// Creates a database that only its owner may read. SQLite gives the `-wal` and `-shm` files the same permissions.
async fn create(file: &Path) -> Result<()> {
    let new = copies::temporary_beside(file)?;
    // Setting the journal mode writes the header, so the file is not left empty.
    options(new.path()).connect().await?.close().await?;
    new.persist(file).map_err(io::Error::from)?;
    Ok(copies::sync_folder_of(file)?)
}

/// Makes the database's files and copies owner-only. Older releases and manual copies leave them world-readable.
fn make_all_private(database: &Path) -> io::Result<()> {
    let own = SUFFIXES.map(|suffix| file::with_suffix(database, suffix));
    for path in copies::safety_copies(database)?.iter().chain(&own) {
        // Some file systems have no permissions to set, and the server must still start on them.
        if let Err(error) = file::make_private(path) {
            tracing::error!(%error, file = %path.display(), "other users can read this file");
        }
    }
    Ok(())
}

/// Opens a pool of exactly `connections` connections, which stay open.
async fn pool(file: &Path, connections: u32) -> Result<SqlitePool> {
    // A connection opened later could fail on a full disk, or on a file that has been moved.
    let pool = SqlitePoolOptions::new()
        .min_connections(connections)
        .max_connections(connections)
        .idle_timeout(None)
        .max_lifetime(None)
        .acquire_timeout(BUSY_TIMEOUT)
        .test_before_acquire(false);
    Ok(pool.connect_with(options(file)).await?)
}

fn options(file: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(file)
        .journal_mode(SqliteJournalMode::Wal)
        // Each commit waits for the disk, so that a power cut loses no acknowledged move.
        .synchronous(SqliteSynchronous::Full)
        // On macOS, a plain sync stops at the drive's own cache.
        .pragma("fullfsync", "ON")
        // The write-ahead log grows while a backup runs. This shrinks it again afterwards.
        .pragma("journal_size_limit", "16777216")
        // Deleted rows and freed pages are overwritten with zeros.
        .pragma("secure_delete", "ON")
        .busy_timeout(BUSY_TIMEOUT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn every_commit_is_synced() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("minesweeper.db")).await.unwrap();
        let level = sqlx::query_scalar::<_, u8>("PRAGMA synchronous").fetch_one(&store.writer.pool);
        assert_eq!(level.await.unwrap(), 2, "2 is FULL");
    }

    #[tokio::test]
    async fn no_connection_is_ever_opened_late_or_makes_the_file_anew() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("minesweeper.db");
        let store = Store::open(&file).await.unwrap();
        for (pool, size) in [(&store.readers, READERS), (&store.writer.pool, 1)] {
            let limits = (pool.options().get_idle_timeout(), pool.options().get_max_lifetime());
            assert_eq!((pool.size(), limits), (size, (None, None)));
        }
        std::fs::remove_file(&file).unwrap();
        assert!(store.readers.connect_options().connect().await.is_err() && !file.exists());
    }

    /// SQLite moves a large undo log to a file. Some of its build options make that fail as if the disk were full.
    #[tokio::test]
    async fn one_statement_of_a_transaction_can_change_megabytes() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("minesweeper.db")).await.unwrap();
        let mut transaction = store.writer.begin().await.unwrap();
        let change = sqlx::raw_sql(
            "CREATE TABLE large (bytes BLOB NOT NULL);
             WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
             INSERT INTO large SELECT zeroblob(1000) FROM n;
             UPDATE large SET bytes = randomblob(1000)",
        );
        assert!(change.execute(&mut *transaction).await.unwrap().rows_affected() >= 6000);
    }
}

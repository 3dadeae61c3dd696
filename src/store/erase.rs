//! Removing the traces that deleted rows leave in the database's files.
//!
//! `secure_delete` overwrites a row as it is deleted, but two kinds of trace remain. The write-ahead log holds older
//! versions of the row's page. And when SQLite moves rows between pages, it can leave stale copies in the unused part
//! of a page. About one deleted name in a thousand survives that way.

use std::time::Duration;

use sqlx::{AssertSqlSafe, ConnectOptions, Connection, query, raw_sql};
use tokio::time::{Instant, sleep_until};

use super::database::Store;
use super::error::Result;

/// The tables that hold text which a player typed.
const TABLES_WITH_NAMES: [&str; 2] = ["players", "seats"];
/// The pause after wiping deleted players from the database's files, as a multiple of how long the wipe took. A wipe
/// blocks all moves, so this limits the share of time for which they are blocked.
const REST_FACTOR: u32 = 9;
/// How long a checkpoint waits for readers of the write-ahead log. A backup may read for much longer.
const READER_WAIT: Duration = Duration::from_millis(500);

impl Store {
    /// Wipes traces of deleted players from the database's files. If a reader blocks this, the next call tries again.
    pub async fn erase_deleted(&self) -> Result<()> {
        let mut rested_at = self.eraser_rested_at.lock().await;
        let site = query!("SELECT deletions, erased FROM site").fetch_one(&self.readers).await?;
        if site.erased == site.deletions {
            return Ok(());
        }
        sleep_until(*rested_at).await;
        // Hold the write connection, so that moves queue for it instead of timing out on SQLite's lock.
        let mut writer = self.writer.pool.acquire().await?;
        let start = Instant::now();
        if self.rewrite_names_and_empty_log().await? {
            query!("UPDATE site SET erased = ?", site.deletions).execute(&mut *writer).await?;
        }
        *rested_at = Instant::now() + REST_FACTOR * start.elapsed();
        Ok(())
    }

    /// Wipes deleted players' names from the database's files. Returns `false` if an open read kept it from finishing.
    async fn rewrite_names_and_empty_log(&self) -> Result<bool> {
        // With foreign keys on, emptying a table would delete every row that refers to it.
        let options = (*self.writer.pool.connect_options()).clone().foreign_keys(false);
        let mut db = options.pragma("temp_store", "MEMORY").connect().await?;
        let mut transaction = db.begin_with("BEGIN IMMEDIATE").await?;
        for table in TABLES_WITH_NAMES {
            let rewrite = format!(
                "CREATE TEMP TABLE kept AS SELECT * FROM {table};
                 DELETE FROM {table};
                 INSERT INTO {table} SELECT * FROM kept;
                 DROP TABLE kept"
            );
            raw_sql(AssertSqlSafe(rewrite)).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;

        let set_wait = format!("PRAGMA busy_timeout = {}", READER_WAIT.as_millis());
        raw_sql(AssertSqlSafe(set_wait)).execute(&mut db).await?;
        let checkpoint = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)");
        let was_blocked: bool = checkpoint.fetch_one(&mut db).await?;
        db.close().await?;
        Ok(!was_blocked)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn no_deleted_name_survives_in_a_table_whose_rows_have_moved_between_pages() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("minesweeper.db");
        let store = Store::open(&file).await.unwrap();
        // Rows that grow after they are inserted make SQLite split and refill pages.
        let churn = raw_sql(
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
             INSERT INTO players (id, created_at, name)
             SELECT i, 0, iif(i % 3, 'Stays-', 'Leaves-') || (i * 7919 % 3001) FROM n;
             UPDATE players SET plain_name = name;
             UPDATE players SET language = hex(zeroblob(id * 31 % 40));
             DELETE FROM players WHERE id % 3 = 0",
        );
        churn.execute(&store.writer.pool).await.unwrap();
        store.erase_deleted().await.unwrap();

        let count = sqlx::query_scalar::<_, u32>("SELECT count(*) FROM players");
        assert_eq!(count.fetch_one(&store.readers).await.unwrap(), 2000);
        for entry in folder.path().read_dir().unwrap() {
            let bytes = std::fs::read(entry.unwrap().path()).unwrap();
            assert!(!String::from_utf8_lossy(&bytes).contains("Leaves-"));
        }
    }
}

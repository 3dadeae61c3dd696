//! The one connection that writes.

use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, SqlitePool, Transaction};

use super::Result;

/// The database's only write connection. Writes queue for it in order, instead of polling SQLite's lock.
#[derive(Clone, Debug)]
pub struct Writer {
    pub pool: SqlitePool,
}

impl Writer {
    /// Begins a transaction that takes the write lock at once. A transaction that reads first and writes later can fail
    /// without waiting for the busy timeout.
    pub async fn begin(&self) -> Result<Transaction<'static, Sqlite>> {
        Ok(self.pool.begin_with("BEGIN IMMEDIATE").await?)
    }

    /// Repeats a SQL statement until it changes no rows, so that a large change runs in batches between other writes.
    pub async fn until_done<'q>(
        &self,
        statement: impl Fn() -> Query<'q, Sqlite, SqliteArguments>,
    ) -> Result<()> {
        while statement().execute(&self.pool).await?.rows_affected() > 0 {}
        Ok(())
    }
}

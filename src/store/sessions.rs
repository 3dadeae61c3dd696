//! The session store. Sessions are in SQLite, and recent ones are cached so that a move needs no database read.
//!
//! A session is valid until the clean-up deletes it. Checking its age on each request would sign every player out
//! whenever the system clock was wrong.

use std::sync::Arc;

use async_trait::async_trait;
use quick_cache::sync::Cache;
use serde::{Deserialize, Serialize};
use sqlx::{SqlitePool, query, query_scalar};
use tower_sessions::session::{Id, Record};
use tower_sessions::{SessionStore, session_store};

use super::error::{Error, Result};
use super::writer::Writer;
use crate::model::{Day, PlayerId};

/// The Julian day number of 1 January 1970. Stored sessions count days in this way.
const JULIAN_1970: i64 = 2_440_588;
const IN_MEMORY: usize = 8192;

/// The data in a browser's sign-in session: the player's id, and when the session was last renewed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Visit {
    #[serde(rename = "id")]
    pub player: PlayerId,
    /// The day on which the session was last renewed, as a Julian day number.
    julian_day: i64,
    /// Whether the session was just created, and no request has arrived with its cookie yet.
    #[serde(default)]
    is_new: bool,
}

impl Visit {
    pub const FIELD: &str = "player";
    /// How many days a session lasts after its last renewal. This is the longest that browsers keep a cookie.
    pub const LIFETIME_DAYS: i64 = 400;

    pub fn first(player: PlayerId, today: Day) -> Self {
        Self { player, julian_day: JULIAN_1970 + today.0, is_new: true }
    }

    pub fn of(record: &Record) -> Option<Self> {
        Self::deserialize(record.data.get(Self::FIELD)?).ok()
    }

    /// Returns a session's data with `today` as its renewal date, or `None` if it was already renewed today.
    pub fn renewed(self, today: Day) -> Option<Self> {
        let renewed = Self { is_new: false, ..Self::first(self.player, today) };
        (self.is_new || self.julian_day != renewed.julian_day).then_some(renewed)
    }

    fn day(self) -> Day {
        Day(self.julian_day - JULIAN_1970)
    }
}

#[derive(Clone, Debug)]
pub struct Sessions {
    readers: SqlitePool,
    writer: Writer,
    /// A cache of recent sessions. A `None` value records that the id has no session.
    recent: Arc<Cache<Id, Option<Arc<Record>>>>,
}

impl Sessions {
    pub(super) fn new(readers: SqlitePool, writer: Writer) -> Self {
        Self { readers, writer, recent: Arc::new(Cache::new(IN_MEMORY)) }
    }

    pub async fn find(&self, id: Id) -> Result<Option<Arc<Record>>> {
        let read = async {
            let select =
                query_scalar!("SELECT data FROM tower_sessions WHERE id = ?", id.to_string());
            let data = select.fetch_optional(&self.readers).await?;
            Ok(data.and_then(|data| rmp_serde::from_slice(&data).ok()).map(Arc::new))
        };
        self.recent.get_or_insert_async(&id, read).await
    }

    /// Extends a sign-in session's life by storing its new renewal date. The write runs in the background, so that
    /// pages still load while the database is locked. If it fails, the next day's renewal makes up for it.
    pub fn renew(&self, record: &Record, visit: Visit) {
        let (sessions, mut record) = (self.clone(), record.clone());
        record.data.insert(Visit::FIELD.into(), serde_json::json!(visit));
        self.recent.insert(record.id, Some(Arc::new(record.clone())));
        tokio::spawn(async move {
            if let Err(error) = sessions.write(&record, false).await {
                tracing::warn!(%error, "a session was not renewed");
            }
        });
    }

    /// Deletes all of the player's sessions except `kept`, which signs them out on every other device.
    pub async fn end_others(&self, player: PlayerId, kept: Id) -> Result<()> {
        let delete = query_scalar!(
            "DELETE FROM tower_sessions WHERE player = ? AND id != ? RETURNING id",
            player,
            kept.to_string()
        );
        for id in delete.fetch_all(&self.writer.pool).await?.iter().flat_map(|id| id.parse()) {
            self.recent.insert(id, None);
        }
        Ok(())
    }

    /// Fills in the `player` column of any session rows that lack it, as those from the first release do.
    pub(super) async fn index_by_player(&self) -> Result<()> {
        let select = query!("SELECT id, data FROM tower_sessions WHERE player IS NULL");
        let rows = select.fetch_all(&self.readers).await?;
        if rows.is_empty() {
            return Ok(());
        }
        let mut transaction = self.writer.begin().await?;
        for row in rows {
            let visit = rmp_serde::from_slice(&row.data).ok().as_ref().and_then(Visit::of);
            let player = visit.map(|visit| visit.player);
            query!("UPDATE tower_sessions SET player = ? WHERE id = ?", player, row.id)
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Updates a sign-in session in the database. A missing session is inserted only if `is_created` is true.
    async fn write(&self, record: &Record, is_created: bool) -> Result<()> {
        // The row is not always inserted, so that a late renewal cannot revive a deleted session.
        let visit = Visit::of(record).ok_or(Error::Corrupt("session"))?;
        let data = rmp_serde::to_vec(record).map_err(|_| Error::Corrupt("session"))?;
        let mut transaction = self.writer.begin().await?;
        // Count from the clean-up's day if it is later, so that a slow clock cannot make the session expire at once.
        let replace = query!(
            "REPLACE INTO tower_sessions (id, data, player, expiry_date)
             SELECT ?1, ?2, ?3, datetime(86400 * (max(?4, ifnull(tidy_day, 0)) + ?5), 'unixepoch')
             FROM site WHERE ?6 OR EXISTS (SELECT 1 FROM tower_sessions WHERE id = ?1)",
            record.id.to_string(),
            data,
            visit.player,
            visit.day(),
            Visit::LIFETIME_DAYS,
            is_created
        );
        replace.execute(&mut *transaction).await?;
        if !visit.is_new {
            query!(
                "UPDATE players SET has_returned = TRUE WHERE id = ? AND NOT has_returned",
                visit.player
            )
            .execute(&mut *transaction)
            .await?;
        }
        Ok(transaction.commit().await?)
    }

    async fn keep(&self, record: &Record, is_created: bool) -> session_store::Result<()> {
        self.write(record, is_created).await.map_err(backend)?;
        self.recent.insert(record.id, Some(Arc::new(record.clone())));
        Ok(())
    }
}

#[async_trait]
impl SessionStore for Sessions {
    async fn create(&self, record: &mut Record) -> session_store::Result<()> {
        self.keep(record, true).await
    }

    async fn save(&self, record: &Record) -> session_store::Result<()> {
        self.keep(record, false).await
    }

    async fn load(&self, id: &Id) -> session_store::Result<Option<Record>> {
        Ok(self.find(*id).await.map_err(backend)?.map(Arc::unwrap_or_clone))
    }

    async fn delete(&self, id: &Id) -> session_store::Result<()> {
        let delete = query!("DELETE FROM tower_sessions WHERE id = ?", id.to_string());
        delete.execute(&self.writer.pool).await.map_err(backend)?;
        self.recent.insert(*id, None);
        Ok(())
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
fn backend(error: impl ToString) -> session_store::Error {
    session_store::Error::Backend(error.to_string())
}

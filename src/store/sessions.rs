//! Sessions in SQLite, with the recent ones also in memory, so that a move costs no read.

use std::sync::Arc;

use async_trait::async_trait;
use quick_cache::sync::Cache;
use sqlx::SqlitePool;
use time::OffsetDateTime;
use tower_sessions::SessionStore;
use tower_sessions::session::{Id, Record};
use tower_sessions::session_store::Result;
use tower_sessions_sqlx_store::SqliteStore;

const IN_MEMORY: usize = 8192;

#[derive(Clone, Debug)]
pub struct Sessions {
    reader: SqliteStore,
    pub(super) writer: SqliteStore,
    /// `None` remembers that a cookie names no session.
    recent: Arc<Cache<Id, Option<Record>>>,
}

impl Sessions {
    pub(super) fn new(readers: &SqlitePool, writer: &SqlitePool) -> Self {
        Self {
            reader: SqliteStore::new(readers.clone()),
            writer: SqliteStore::new(writer.clone()),
            recent: Arc::new(Cache::new(IN_MEMORY)),
        }
    }
}

#[async_trait]
impl SessionStore for Sessions {
    async fn create(&self, record: &mut Record) -> Result<()> {
        self.writer.create(record).await?;
        self.recent.insert(record.id, Some(record.clone()));
        Ok(())
    }

    async fn save(&self, record: &Record) -> Result<()> {
        self.writer.save(record).await?;
        self.recent.insert(record.id, Some(record.clone()));
        Ok(())
    }

    async fn load(&self, id: &Id) -> Result<Option<Record>> {
        let record = self.recent.get_or_insert_async(id, self.reader.load(id)).await?;
        Ok(record.filter(|record| record.expiry_date > OffsetDateTime::now_utc()))
    }

    async fn delete(&self, id: &Id) -> Result<()> {
        self.writer.delete(id).await?;
        self.recent.insert(*id, None);
        Ok(())
    }
}

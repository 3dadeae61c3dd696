//! Players.

use serde::{Deserialize, Serialize};

use super::{Result, Store, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct PlayerId(i64);

impl Store {
    pub async fn create_player(&self, now: Timestamp) -> Result<PlayerId> {
        let insert = sqlx::query("INSERT INTO players (created_at) VALUES (?)").bind(now);
        Ok(PlayerId(insert.execute(&self.writer).await?.last_insert_rowid()))
    }
}

//! Players and their settings.

use serde::{Deserialize, Serialize};

use super::{Result, Store, Timestamp};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct PlayerId(i64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Settings {
    /// Whether clicking a number chords.
    pub chording: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { chording: true }
    }
}

impl Store {
    pub async fn create_player(&self, now: Timestamp) -> Result<PlayerId> {
        let insert = sqlx::query("INSERT INTO players (created_at) VALUES (?)").bind(now);
        Ok(PlayerId(insert.execute(&self.writer).await?.last_insert_rowid()))
    }

    pub async fn settings(&self, player: PlayerId) -> Result<Settings> {
        let select = sqlx::query_as("SELECT chording FROM players WHERE id = ?").bind(player);
        Ok(select.fetch_one(&self.readers).await?)
    }

    pub async fn save_settings(&self, player: PlayerId, settings: Settings) -> Result<()> {
        sqlx::query("UPDATE players SET chording = ? WHERE id = ?")
            .bind(settings.chording)
            .bind(player)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}

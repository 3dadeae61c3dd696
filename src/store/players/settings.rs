//! A player's settings.

use crate::model::{PlayerId, Settings};
use crate::store::database::Store;
use crate::store::error::Result;

impl Store {
    pub async fn save_settings(&self, player: PlayerId, settings: Settings) -> Result<()> {
        sqlx::query("UPDATE players SET theme = ?, squares = ?, chording = ?, hold_ms = ?, clock = ? WHERE id = ?")
            .bind(settings.theme)
            .bind(settings.squares)
            .bind(settings.chording)
            .bind(settings.hold_ms)
            .bind(settings.clock)
            .bind(player)
            .execute(&self.writer)
            .await?;
        Ok(())
    }
}

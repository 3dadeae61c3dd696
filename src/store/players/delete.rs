//! Deleting a player and all that is theirs.

use sqlx::query;

use crate::model::PlayerId;
use crate::store::database::Store;
use crate::store::error::Result;

impl Store {
    /// Games go a few at a time, so that a long history holds up nobody's move. The player goes
    /// last, so that a deletion that was cut short can be asked for again.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        let delete_some = || {
            query!(
                "DELETE FROM games WHERE key IN (SELECT key FROM games WHERE player = ? LIMIT 200)",
                player
            )
        };
        self.writer.until_done(delete_some).await?;
        query!("DELETE FROM players WHERE id = ?", player).execute(&self.writer.pool).await?;
        Ok(())
    }
}

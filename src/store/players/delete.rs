//! Deleting a player and all their data.

use sqlx::{SqliteConnection, query};

use crate::model::PlayerId;
use crate::store::{PlayerStore, Result};

impl PlayerStore {
    /// Deletes a player and all their data. Games are deleted in batches, so that a long history delays nobody's move.
    /// The player's row goes last, so that an interrupted deletion can be requested again.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        let delete_some = || {
            query!(
                "DELETE FROM games WHERE key IN (SELECT key FROM games WHERE player = ? LIMIT 200)",
                player
            )
        };
        self.writer.until_done(delete_some).await?;
        let mut transaction = self.writer.begin().await?;
        delete_row(&mut transaction, player).await?;
        transaction.commit().await?;

        if let Err(error) = self.erase_deleted().await {
            tracing::warn!(%error, "a deleted player's traces are left for the clean-up to erase");
        }
        Ok(())
    }
}

/// Deletes a player's own row, the rows that refer to it, and their sessions on every device.
pub async fn delete_row(db: &mut SqliteConnection, player: PlayerId) -> Result<()> {
    for step in [
        query!("DELETE FROM players WHERE id = ?", player),
        query!("DELETE FROM tower_sessions WHERE player = ?", player),
        query!("UPDATE site SET deletions = deletions + 1"),
    ] {
        step.execute(&mut *db).await?;
    }
    Ok(())
}

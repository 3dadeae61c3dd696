//! The host's removal of a result.

use super::best_scores;
use crate::model::{PlayerId, Token, Unranked};
use crate::store::database::Store;
use crate::store::error::Result;

use sqlx::query_scalar;

impl Store {
    /// Takes a finished game out of every record. Returns whose it was, if there is one.
    pub async fn strike(&self, game: Token) -> Result<Option<PlayerId>> {
        let mut transaction = self.writer.begin().await?;
        let update = query_scalar!(
            "UPDATE results SET unranked = ?, is_fair = FALSE
             WHERE game = (SELECT key FROM games WHERE id = ?) RETURNING player",
            Unranked::Struck,
            game
        );
        let player = update.fetch_optional(&mut *transaction).await?;
        if let Some(player) = player {
            best_scores::rebuild(&mut transaction, player).await?;
        }
        transaction.commit().await?;
        Ok(player)
    }
}

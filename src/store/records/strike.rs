//! The host's removal of a result.

use super::best_scores;
use crate::model::{PlayerId, Token, Unranked};
use crate::store::database::Store;
use crate::store::error::Result;

impl Store {
    /// Takes a finished game out of every record. Returns whose it was, if there is one.
    pub async fn strike(&self, game: &Token) -> Result<Option<PlayerId>> {
        let mut transaction = self.write().await?;
        let update = sqlx::query_scalar(
            "UPDATE results SET unranked = ?, is_fair = FALSE
             WHERE game = (SELECT key FROM games WHERE id = ?) RETURNING player",
        );
        let player =
            update.bind(Unranked::Struck).bind(game).fetch_optional(&mut *transaction).await?;
        if let Some(player) = player {
            best_scores::rebuild(&mut transaction, player).await?;
        }
        transaction.commit().await?;
        Ok(player)
    }
}

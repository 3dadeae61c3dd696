//! The host's removal of a result.

use sqlx::query;

use super::{derived, results};
use crate::model::{PlayerId, Token};
use crate::store::error::Result;
use crate::store::parts::RecordStore;

impl RecordStore {
    /// Takes a finished game out of every record. Returns whose it was, if there is one.
    pub async fn strike(&self, game: Token) -> Result<Option<PlayerId>> {
        let mut transaction = self.writer.begin().await?;
        let select = query!(r#"SELECT key AS "key!", player FROM games WHERE id = ?"#, game);
        let Some(game) = select.fetch_optional(&mut *transaction).await? else { return Ok(None) };
        let Some(result) = results::load(&mut transaction, &[game.key]).await?.pop() else {
            return Ok(None);
        };
        let eligibility = result.finish.eligibility.struck();
        results::set_eligibility(&mut transaction, game.key, eligibility).await?;
        derived::rebuild(&mut transaction, game.player).await?;
        transaction.commit().await?;
        Ok(Some(game.player))
    }
}

//! Creating a player for a new visitor. A form that is resent creates only one.

use sqlx::{query, query_scalar};

use crate::model::{PlayerId, Timestamp, Token};
use crate::store::{PlayerStore, Result};

/// For how many milliseconds a retry of the request that created a player still signs in as that player. The limit
/// applies only once their browser has sent back its session cookie.
const TICKET_LIFE_MS: i64 = 10 * 60 * 1000;

impl PlayerStore {
    /// Creates a player, or returns the player that was already created with this idempotency key.
    pub async fn create_player(
        &self,
        idempotency_key: Option<Token>,
        now: Timestamp,
    ) -> Result<PlayerId> {
        let mut transaction = self.writer.begin().await?;
        self.refuse_if_full(&mut transaction).await?;
        let expire = query!(
            "UPDATE players SET ticket = NULL
             WHERE ticket = ? AND has_returned AND abs(created_at - ?) > ?",
            idempotency_key,
            now,
            TICKET_LIFE_MS
        );
        expire.execute(&mut *transaction).await?;
        let insert = query_scalar!(
            r#"INSERT INTO players (created_at, ticket, has_returned) VALUES (?1, ?2, ?2 IS NULL)
               ON CONFLICT (ticket) WHERE ticket IS NOT NULL DO UPDATE SET ticket = ticket
               RETURNING id AS "id!""#,
            now,
            idempotency_key
        );
        let player = insert.fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(player)
    }

    pub async fn forget_idempotency_key(&self, player: PlayerId) -> Result<()> {
        let update = query!("UPDATE players SET ticket = NULL WHERE id = ?", player);
        update.execute(&self.writer.pool).await?;
        Ok(())
    }
}

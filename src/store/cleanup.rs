//! Clearing what nobody will miss. A result is never cleared.

use super::Result;
use super::database::Store;
use crate::model::Timestamp;

impl Store {
    pub async fn clear_expired_sessions(&self) -> Result<()> {
        // The library's own clean-up scans the table while it holds the write lock.
        let select = sqlx::query_scalar(
            "SELECT id FROM tower_sessions WHERE datetime(expiry_date) < datetime('now') LIMIT 50000",
        );
        let expired: Vec<String> = select.fetch_all(&self.readers).await?;
        for id in expired {
            sqlx::query("DELETE FROM tower_sessions WHERE id = ?")
                .bind(id)
                .execute(&self.writer)
                .await?;
        }
        Ok(())
    }

    pub async fn clear_unstarted_boards(&self, dealt_before: Timestamp) -> Result<()> {
        let some = "DELETE FROM games WHERE key IN
                        (SELECT key FROM games WHERE started_at IS NULL AND created_at < ? LIMIT 200)";
        self.until_done(|| sqlx::query(some).bind(dealt_before)).await
    }

    /// A challenge goes once all who entered it have deleted their games.
    pub async fn clear_empty_challenges(&self) -> Result<()> {
        let some = "DELETE FROM contests WHERE key IN (
                        SELECT key FROM contests WHERE day IS NULL
                        AND NOT EXISTS (SELECT 1 FROM entries WHERE contest = contests.key)
                        AND NOT EXISTS (SELECT 1 FROM games WHERE contest = contests.key) LIMIT 200)";
        self.until_done(|| sqlx::query(some)).await
    }

    pub async fn clear_lost_logs(&self, ended_before: Timestamp) -> Result<()> {
        loop {
            let mut transaction = self.write().await?;
            let games: Vec<i64> = sqlx::query_scalar(
                "UPDATE results SET has_log = FALSE WHERE game IN (
                     SELECT game FROM results WHERE ending != 'won' AND has_log AND finished_at < ? LIMIT 100)
                 RETURNING game",
            )
            .bind(ended_before)
            .fetch_all(&mut *transaction)
            .await?;
            for game in &games {
                let clear = "DELETE FROM log_chunks WHERE game = ?1;
                             UPDATE players SET current = NULL WHERE current = ?1";
                sqlx::query(clear).bind(game).execute(&mut *transaction).await?;
            }
            transaction.commit().await?;
            if games.is_empty() {
                return Ok(());
            }
        }
    }
}

//! Deletes expired and unused data. A game's result is never deleted.

use std::time::{Duration, SystemTime};

use sqlx::{query, query_scalar};

use super::copies::{self, SAFETY_COPY_DAYS};
use super::database::Store;
use super::error::Result;
use crate::model::{Day, Timestamp};

impl Store {
    /// Returns the date used to decide which data has expired. It follows `today`, but advances at most a day per call.
    pub async fn advance_tidy_day(&self, today: Day) -> Result<Day> {
        // Moving one day per call limits what is deleted if the system clock wrongly jumps ahead.
        let mut transaction = self.writer.begin().await?;
        let update = query_scalar!(
            r#"UPDATE site SET tidy_day = ifnull(tidy_day + (?1 > tidy_day), ?1)
               RETURNING tidy_day AS "tidy_day!""#,
            today
        );
        let day = update.fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(day.min(today))
    }

    /// Deletes the database copies that upgrades and restores left, once they are `SAFETY_COPY_DAYS` old.
    pub fn clear_safety_copies(&self, today: Day) -> Result<()> {
        // Files are dated by the system clock. Capping it at `today` keeps a clock jump from ageing the copies.
        let days_end = today.plus(1).start().since(Day::FIRST.start());
        let now = SystemTime::now().min(SystemTime::UNIX_EPOCH + days_end);
        let age = Duration::from_hours(24) * SAFETY_COPY_DAYS.into();
        Ok(copies::remove_safety_copies(&self.file, now - age)?)
    }

    pub async fn clear_expired_sessions(&self, today: Day) -> Result<()> {
        // The table is scanned on a read connection, so that the scan delays no player's move.
        let expired = query_scalar!(
            "SELECT id FROM tower_sessions
             WHERE datetime(expiry_date) < datetime(86400 * ?, 'unixepoch') LIMIT 50000",
            today
        );
        for id in expired.fetch_all(&self.readers).await? {
            query!("DELETE FROM tower_sessions WHERE id = ?", id)
                .execute(&self.writer.pool)
                .await?;
        }
        Ok(())
    }

    pub async fn clear_unstarted_boards(&self, dealt_before: Timestamp) -> Result<()> {
        let delete_some = || {
            query!(
                "DELETE FROM games WHERE key IN (
                     SELECT key FROM games WHERE started_at IS NULL AND created_at < ? LIMIT 200)",
                dealt_before
            )
        };
        self.writer.until_done(delete_some).await
    }

    /// Deletes each challenge whose entrants have all deleted their games.
    pub async fn clear_empty_challenges(&self) -> Result<()> {
        let delete_some = || {
            query!(
                "DELETE FROM contests WHERE key IN (
                     SELECT key FROM contests WHERE day IS NULL
                     AND NOT EXISTS (SELECT 1 FROM entries WHERE contest = contests.key)
                     AND NOT EXISTS (SELECT 1 FROM games WHERE contest = contests.key) LIMIT 200)"
            )
        };
        self.writer.until_done(delete_some).await
    }

    pub async fn clear_lost_logs(&self, ended_before: Timestamp) -> Result<()> {
        loop {
            let mut transaction = self.writer.begin().await?;
            let mark_some = query_scalar!(
                "UPDATE results SET has_log = FALSE WHERE game IN (
                     SELECT game FROM results
                     WHERE ending != 'won' AND has_log AND NOT is_recorded AND finished_at < ? LIMIT 100)
                 RETURNING game",
                ended_before
            );
            let games = mark_some.fetch_all(&mut *transaction).await?;
            for game in &games {
                for step in [
                    query!("DELETE FROM log_chunks WHERE game = ?", game),
                    query!("UPDATE players SET current = NULL WHERE current = ?", game),
                ] {
                    step.execute(&mut *transaction).await?;
                }
            }
            transaction.commit().await?;
            if games.is_empty() {
                return Ok(());
            }
        }
    }
}

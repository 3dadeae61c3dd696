//! A player's scores in the course.

use std::collections::HashMap;

use sqlx::query;

use crate::model::PlayerId;
use crate::store::error::Result;
use crate::store::parts::PlayerStore;

impl PlayerStore {
    /// By the name of the skill.
    pub async fn lesson_scores(&self, player: Option<PlayerId>) -> Result<HashMap<String, u8>> {
        let select = query!("SELECT skill, score FROM lessons WHERE player = ?", player);
        let rows = select.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|row| (row.skill, row.score)).collect())
    }

    /// Keeps the better of this score and any earlier one.
    pub async fn finish_lesson(&self, player: PlayerId, skill: &str, score: u8) -> Result<()> {
        let insert = query!(
            "INSERT INTO lessons VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET score = max(score, excluded.score)",
            player,
            skill,
            score
        );
        insert.execute(&self.writer.pool).await?;
        Ok(())
    }
}

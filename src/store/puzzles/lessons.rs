//! Players' progress in the lessons.

use std::collections::HashMap;

use sqlx::{SqliteConnection, query};

use crate::model::{Lesson, PlayerId, Progress};
use crate::store::{PuzzleStore, Result};

impl PuzzleStore {
    /// Returns the player's progress in each lesson that they have begun.
    pub async fn lessons(&self, player: Option<PlayerId>) -> Result<HashMap<Lesson, Progress>> {
        load(&mut *self.readers.acquire().await?, player).await
    }

    pub async fn pass_tutorial(&self, player: PlayerId) -> Result<()> {
        save(&mut *self.writer.pool.acquire().await?, player, Lesson::FirstGame, Progress::PASSED)
            .await
    }
}

pub(super) async fn load(
    db: &mut SqliteConnection,
    player: Option<PlayerId>,
) -> Result<HashMap<Lesson, Progress>> {
    let rows = query!("SELECT skill, score, misses FROM lessons WHERE player = ?", player)
        .fetch_all(db)
        .await?;
    let known = rows.into_iter().filter_map(|row| {
        Some((row.skill.parse().ok()?, Progress { score: row.score, misses: row.misses }))
    });
    Ok(known.collect())
}

pub(super) async fn save(
    db: &mut SqliteConnection,
    player: PlayerId,
    lesson: Lesson,
    progress: Progress,
) -> Result<()> {
    let replace = query!(
        "REPLACE INTO lessons VALUES (?, ?, ?, ?)",
        player,
        lesson.to_string(),
        progress.score,
        progress.misses
    );
    replace.execute(db).await?;
    Ok(())
}

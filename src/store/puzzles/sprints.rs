//! Each player's latest sprint.

use sqlx::{SqliteConnection, query, query_as};

use super::attempts::{self, Answer};
use crate::model::{PlayerId, Sprint};
use crate::store::{PuzzleStore, Result};

impl PuzzleStore {
    pub async fn sprint(&self, player: Option<PlayerId>) -> Result<Option<Sprint>> {
        load(&mut *self.readers.acquire().await?, player).await
    }

    /// Replaces the player's sprint `old` with `new`, and stores the `answer` that led from one to the other. It does
    /// nothing if another request has changed the sprint since `old` was read.
    pub async fn advance_sprint(
        &self,
        player: PlayerId,
        old: Option<Sprint>,
        new: Sprint,
        answer: Option<&Answer<'_>>,
    ) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        if load(&mut transaction, Some(player)).await? != old {
            return Ok(());
        }
        if let Some(answer) = answer {
            attempts::insert(&mut transaction, answer, None).await?;
        }
        let replace = query!(
            "REPLACE INTO sprints VALUES (?, ?, ?, ?, ?, ?)",
            player,
            new.started_at,
            new.solved,
            new.misses,
            new.puzzle,
            new.earlier_best
        );
        replace.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }
}

async fn load(db: &mut SqliteConnection, player: Option<PlayerId>) -> Result<Option<Sprint>> {
    let select = query_as!(
        Sprint,
        "SELECT started_at, solved, misses, puzzle, earlier_best FROM sprints WHERE player = ?",
        player
    );
    Ok(select.fetch_optional(db).await?)
}

//! Making two players one.

use crate::model::PlayerId;
use crate::store::database::Store;
use crate::store::error::Result;
use crate::store::records::best_scores;

/// In each, `?1` is the player who goes and `?2` the one who stays.
const STEPS: [&str; 6] = [
    // Of two attempts at one contest, the first is the one that was opened first.
    "DELETE FROM entries WHERE player IN (?1, ?2) AND EXISTS (
         SELECT 1 FROM entries AS rival
         JOIN games AS theirs ON theirs.key = rival.game
         JOIN games AS mine ON mine.key = entries.game
         WHERE rival.contest = entries.contest AND rival.player IN (?1, ?2)
           AND (theirs.started_at IS NULL, ifnull(theirs.started_at, 0), theirs.key)
             < (mine.started_at IS NULL, ifnull(mine.started_at, 0), mine.key))",
    "UPDATE entries SET player = ?2 WHERE player = ?1",
    "UPDATE games SET player = ?2, ticket = NULL WHERE player = ?1",
    "UPDATE results SET player = ?2 WHERE player = ?1",
    // The home page shows a game in play, if either had one.
    "UPDATE players SET current = coalesce(
         (SELECT key FROM games JOIN players AS either ON key = either.current
          WHERE either.id IN (?1, ?2) AND started_at IS NOT NULL AND NOT is_over
          ORDER BY either.id = ?1),
         current)
     WHERE id = ?2",
    "DELETE FROM players WHERE id = ?1 AND ?2 != ?1",
];

impl Store {
    /// Gives all the games of `from` to `into`, and deletes `from`.
    pub async fn merge_players(&self, from: PlayerId, into: PlayerId) -> Result<()> {
        let mut transaction = self.write().await?;
        for step in STEPS {
            sqlx::query(step).bind(from).bind(into).execute(&mut *transaction).await?;
        }
        best_scores::rebuild(&mut transaction, into).await?;
        Ok(transaction.commit().await?)
    }
}

//! Making two players one.

use sqlx::query;

use crate::model::PlayerId;
use crate::store::database::Store;
use crate::store::error::Result;
use crate::store::records::derived;

impl Store {
    /// Gives all the games of `from` to `into`, and deletes `from`.
    pub async fn merge_players(&self, from: PlayerId, into: PlayerId) -> Result<()> {
        let steps = [
            // Of two attempts at one contest, the one that was opened first stays its entry.
            query!(
                "DELETE FROM entries WHERE player IN (?1, ?2) AND EXISTS (
                     SELECT 1 FROM entries AS rival
                     JOIN games AS theirs ON theirs.key = rival.game
                     JOIN games AS mine ON mine.key = entries.game
                     WHERE rival.contest = entries.contest AND rival.player IN (?1, ?2)
                       AND (theirs.started_at IS NULL, ifnull(theirs.started_at, 0), theirs.key)
                         < (mine.started_at IS NULL, ifnull(mine.started_at, 0), mine.key))",
                from,
                into
            ),
            query!("UPDATE entries SET player = ? WHERE player = ?", into, from),
            query!("UPDATE games SET player = ?, ticket = NULL WHERE player = ?", into, from),
            query!("UPDATE results SET player = ? WHERE player = ?", into, from),
            // The home page shows a game in play, if either had one.
            query!(
                "UPDATE players SET current = coalesce(
                     (SELECT key FROM games JOIN players AS either ON key = either.current
                      WHERE either.id IN (?1, ?2) AND started_at IS NOT NULL AND NOT is_over
                      ORDER BY either.id = ?1),
                     current)
                 WHERE id = ?2",
                from,
                into
            ),
            query!("DELETE FROM players WHERE id = ?1 AND ?2 != ?1", from, into),
        ];
        let mut transaction = self.writer.begin().await?;
        for step in steps {
            step.execute(&mut *transaction).await?;
        }
        derived::rebuild(&mut transaction, into).await?;
        Ok(transaction.commit().await?)
    }
}

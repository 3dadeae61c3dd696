//! The challenges that a player has made or entered.

use sqlx::{query, query_scalar};

use crate::model::{OwnChallenge, PlayerId, RowId, Token};
use crate::store::kind::kind_of;
use crate::store::{ContestStore, Result};

impl ContestStore {
    /// Returns up to 100 challenges that the player has created or entered, newest first.
    pub async fn challenges_of(&self, player: Option<PlayerId>) -> Result<Vec<OwnChallenge>> {
        let select = query!(
            r#"SELECT id, level, rows, cols, mines, variant, seen,
                      (SELECT count(*) FROM entries AS other JOIN results USING (game)
                       WHERE other.contest = key AND other.player != ?1) AS "results!: u32"
               FROM entries JOIN contests ON key = contest
               WHERE player = ?1 AND day IS NULL ORDER BY key DESC LIMIT 100"#,
            player
        );
        let rows = select.fetch_all(&self.readers).await?.into_iter();
        let readable = rows.filter_map(|row| {
            let has_news = i64::from(row.results) > row.seen;
            Some(OwnChallenge {
                id: row.id,
                kind: kind_of!(row).ok()?,
                results: row.results,
                has_news,
            })
        });
        Ok(readable.collect())
    }

    /// Records that the player has seen all of the contest's results so far. Writes only if their number changed.
    pub async fn see_results(&self, player: Option<PlayerId>, contest: RowId) -> Result<()> {
        let select = query_scalar!(
            r#"SELECT count AS "count!: u32" FROM entries, (
                   SELECT count(*) AS count FROM entries JOIN results USING (game)
                   WHERE contest = ?1 AND entries.player != ?2)
               WHERE contest = ?1 AND player = ?2 AND seen != count"#,
            contest,
            player
        );
        if let Some(count) = select.fetch_optional(&self.readers).await? {
            let update = query!(
                "UPDATE entries SET seen = ? WHERE contest = ? AND player = ?",
                count,
                contest,
                player
            );
            update.execute(&self.writer.pool).await?;
        }
        Ok(())
    }

    /// Returns the id of the challenge that `game` is an entry in, if any.
    pub async fn challenge_of(&self, game: RowId) -> Result<Option<Token>> {
        let select = query_scalar!(
            "SELECT id FROM entries JOIN contests ON key = contest WHERE game = ? AND day IS NULL",
            game
        );
        Ok(select.fetch_optional(&self.readers).await?)
    }
}

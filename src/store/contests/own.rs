//! The challenges that a player has made or entered.

use sqlx::{query, query_as, query_scalar};

use crate::model::{Maker, OwnChallenge, PlayerId, RowId, Token};
use crate::store::kind::kind_of;
use crate::store::{ContestStore, Result};

impl ContestStore {
    /// Returns up to 100 challenges that the player has created or entered, newest first.
    pub async fn challenges_of(&self, player: Option<PlayerId>) -> Result<Vec<OwnChallenge>> {
        let select = query!(
            r#"SELECT id, level, rows, cols, mines, variant, seen, made_at,
                      (SELECT name FROM makers WHERE contest = key) AS "name?: String",
                      (SELECT player FROM makers WHERE contest = key) IS ?1 AS "is_viewer!: bool",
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
                maker: Maker { name: row.name, is_viewer: row.is_viewer, made_at: row.made_at },
                results: row.results,
                has_news,
            })
        });
        Ok(readable.collect())
    }

    pub async fn maker(&self, viewer: Option<PlayerId>, challenge: RowId) -> Result<Maker> {
        let select = query_as!(
            Maker,
            r#"SELECT (SELECT name FROM makers WHERE contest = key) AS "name?: String", made_at,
                      EXISTS (SELECT 1 FROM makers WHERE contest = key AND player = ?) AS "is_viewer!: bool"
               FROM contests WHERE key = ?"#,
            viewer,
            challenge
        );
        Ok(select.fetch_one(&self.readers).await?)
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

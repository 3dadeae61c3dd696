//! Losses that are stored, and wait to be judged.

use sqlx::{query, query_scalar};

use crate::model::{Ending, RowId, Token};
use crate::store::error::Result;
use crate::store::parts::RecordStore;

impl RecordStore {
    /// Some of them, picked at random so that hard ones keep no other waiting.
    pub async fn awaiting_verdict(&self) -> Result<Vec<(RowId, Token)>> {
        let select = query!(
            r#"SELECT key AS "key!", id FROM awaiting_verdict CROSS JOIN games ON key = game
               ORDER BY random() LIMIT 100"#
        );
        let rows = select.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|row| (row.key, row.id)).collect())
    }

    /// Does nothing if the loss has had its verdict.
    pub async fn give_verdict(&self, game: RowId, verdict: Ending) -> Result<()> {
        let waits = query_scalar!("SELECT game FROM awaiting_verdict WHERE game = ?", game);
        if waits.fetch_optional(&self.readers).await?.is_none() {
            return Ok(());
        }
        let steps = [
            query!(
                "UPDATE totals SET unjudged = unjudged - (?2 != 'unjudged'),
                                   forced = forced + (?2 = 'forced'),
                                   mistakes = mistakes + (?2 = 'mistake')
                 FROM results JOIN awaiting_verdict USING (game)
                 WHERE game = ?1 AND in_totals AND totals.player = results.player
                   AND totals.level IS results.level AND totals.series = results.series",
                game,
                verdict
            ),
            query!(
                "UPDATE results SET ending = ?2
                 WHERE game = (SELECT game FROM awaiting_verdict WHERE game = ?1)",
                game,
                verdict
            ),
            query!("DELETE FROM awaiting_verdict WHERE game = ?", game),
        ];
        let mut transaction = self.writer.begin().await?;
        for step in steps {
            step.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}

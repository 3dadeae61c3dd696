//! Changing a stored result: classifying a loss as forced or a mistake, and disqualifying a game.

use sqlx::{query, query_scalar};

use super::{derived, results};
use crate::model::{Ending, PlayerId, RowId, Token};
use crate::store::{RecordStore, Result};

impl RecordStore {
    /// Returns up to 100 losses yet to be classed as a forced guess or a mistake. They are picked at random, so that
    /// positions which are slow to solve do not hold up the rest.
    pub async fn awaiting_verdict(&self) -> Result<Vec<(RowId, Token)>> {
        let select = query!(
            r#"SELECT key AS "key!", id FROM awaiting_verdict CROSS JOIN games ON key = game
               ORDER BY random() LIMIT 100"#
        );
        let rows = select.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|row| (row.key, row.id)).collect())
    }

    /// Records whether a lost game was an unavoidable guess or a mistake, and updates its player's totals. Only the
    /// first call for a game has any effect.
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
                   AND totals.level IS results.level AND (results.variant, results.is_recorded) = (totals.variant, totals.is_recorded)",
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

    /// Disqualifies a finished game from all bests and rankings. Returns its owner, or `None` if there is no such game.
    pub async fn strike(&self, game: Token) -> Result<Option<PlayerId>> {
        let mut transaction = self.writer.begin().await?;
        let select = query!(r#"SELECT key AS "key!", player FROM games WHERE id = ?"#, game);
        let Some(game) = select.fetch_optional(&mut *transaction).await? else { return Ok(None) };
        let Some(result) = results::load(&mut transaction, &[game.key]).await?.pop() else {
            return Ok(None);
        };
        let eligibility = result.finish.eligibility.struck();
        results::set_eligibility(&mut transaction, game.key, eligibility).await?;
        derived::rebuild(&mut transaction, game.player).await?;
        transaction.commit().await?;
        Ok(Some(game.player))
    }
}

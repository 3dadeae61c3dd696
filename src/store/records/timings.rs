//! The `timings` table, which keeps where the time went in each win that could set a record.

use std::time::Duration;

use sqlx::query;

use crate::engine::rules::{ByPart, Delay, TimeSpent};
use crate::model::{Category, PlayerId, RowId, TimedWin, Token};
use crate::store::{RecordStore, Result};

/// A [`TimeSpent`] as its JSON holds it: the parts, their peaks and the stops. Times are in milliseconds, and a peak or
/// a stop is `[time, step]`.
type Stored = ([u64; 9], [(u64, usize); 9], Vec<(u64, usize)>);

impl RecordStore {
    /// Returns up to `limit` wins that have not been measured yet, newest first.
    pub async fn wins_to_measure(&self, limit: u32) -> Result<Vec<(RowId, Token)>> {
        let select = query!(
            r#"SELECT key AS "key!", id FROM timings INDEXED BY timings_to_measure CROSS JOIN games ON key = game
               WHERE spent IS NULL ORDER BY game DESC LIMIT ?"#,
            limit
        );
        let rows = select.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|row| (row.key, row.id)).collect())
    }

    /// Stores where the time went in each game. A game with `None` could not be read, and is not asked for again.
    pub async fn save_timings(&self, measured: &[(RowId, Option<TimeSpent>)]) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        for (game, spent) in measured {
            let write = match spent {
                Some(spent) => {
                    query!("UPDATE timings SET spent = ? WHERE game = ?", encode(spent), game)
                }
                None => query!("DELETE FROM timings WHERE game = ?", game),
            };
            write.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Returns the player's last `limit` wins in `category` that could set a record, oldest first.
    pub async fn timed_wins(
        &self,
        player: PlayerId,
        category: Category,
        limit: u32,
    ) -> Result<Vec<TimedWin>> {
        let select = query!(
            r#"SELECT id, day, finished_at, spent
               FROM results INDEXED BY results_by_date CROSS JOIN timings USING (game) JOIN games ON key = game
               WHERE results.player = ? AND results.level = ? AND results.variant = ? AND is_recorded = ?
                 AND ending = 'won' AND for_personal_best
               ORDER BY finished_at DESC, game DESC LIMIT ?"#,
            player,
            category.level,
            category.variant,
            category.is_recorded,
            limit
        );
        let rows = select.fetch_all(&self.readers).await?.into_iter().rev();
        let wins = rows.map(|row| TimedWin {
            id: row.id,
            day: row.day.unwrap_or(row.finished_at.utc_day()),
            spent: row.spent.as_deref().and_then(decode),
        });
        Ok(wins.collect())
    }
}

fn encode(spent: &TimeSpent) -> String {
    let milliseconds =
        |time: Duration| u64::try_from((time.as_micros() + 500) / 1000).unwrap_or(u64::MAX);
    let pair = |delay: Delay| (milliseconds(delay.time), delay.step);
    let stored: Stored = (
        spent.parts.0.map(milliseconds),
        spent.peaks.0.map(pair),
        spent.stops.iter().copied().map(pair).collect(),
    );
    serde_json::json!(stored).to_string()
}

fn decode(json: &str) -> Option<TimeSpent> {
    let (parts, peaks, stops): Stored = serde_json::from_str(json).ok()?;
    let delay = |(time, step)| Delay { time: Duration::from_millis(time), step };
    Some(TimeSpent {
        parts: ByPart(parts.map(Duration::from_millis)),
        peaks: ByPart(peaks.map(delay)),
        stops: stops.into_iter().map(delay).collect(),
    })
}

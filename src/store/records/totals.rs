//! A player's totals.

use crate::model::{Category, PlayerId};
use crate::rules::Variant;
use crate::store::database::Store;
use crate::store::error::Result;

/// How each game of a category ended, oldest first, at one letter a game.
#[derive(Clone, Debug)]
pub struct Endings {
    pub category: Category,
    /// The first letter of the [`Ending`](super::Ending). `h` is a win that had help or was struck
    /// out, and `p` is practice on a board that was known.
    pub letters: String,
    pub last_at: i64,
}

impl Store {
    /// A row for each game would cost ten times as much to fetch as a letter.
    pub async fn endings(&self, player: PlayerId) -> Result<Vec<Endings>> {
        let select = sqlx::query_as(
            "SELECT level, no_guess, max(finished_at), group_concat(
                 CASE WHEN unranked IN ('repeated', 'imported') THEN 'p'
                      WHEN unranked IN ('helped', 'struck') AND ending = 'won' THEN 'h'
                      ELSE substr(ending, 1, 1)
                 END, '' ORDER BY finished_at)
             FROM results WHERE player = ? GROUP BY level, no_guess",
        );
        let rows: Vec<(Option<String>, bool, i64, String)> =
            select.bind(player).fetch_all(&self.readers).await?;
        let read = |(level, no_guess, last_at, letters): (Option<String>, _, _, _)| Endings {
            category: Category {
                level: level.and_then(|level| level.parse().ok()),
                variant: Variant::from_no_guess(no_guess),
            },
            letters,
            last_at,
        };
        Ok(rows.into_iter().map(read).collect())
    }
}

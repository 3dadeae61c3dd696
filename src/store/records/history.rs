//! One player's finished games.

use crate::model::{Category, Finish, PlayerId, Token};
use crate::rules::{Kind, Variant};
use crate::store::database::Store;
use crate::store::error::Result;
use crate::store::games::KindRow;

/// A finished game, as a list shows it.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct PlayedGame {
    key: i64,
    pub id: Token,
    #[sqlx(flatten, try_from = "KindRow")]
    pub kind: Kind,
    #[sqlx(flatten)]
    pub finish: Finish,
    pub has_log: bool,
}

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

    /// Newest first. `records_only` keeps the wins that could set a record.
    pub async fn history(
        &self,
        player: PlayerId,
        category: Category,
        records_only: bool,
        games: std::ops::Range<u32>,
    ) -> Result<Vec<PlayedGame>> {
        let select = sqlx::query_as(
            "SELECT * FROM (
                 SELECT game FROM results INDEXED BY results_by_date
                 WHERE player = ? AND level IS ? AND no_guess = ?
                   AND (NOT ? OR (ending = 'won' AND unranked IS NULL))
                 ORDER BY finished_at DESC LIMIT ? OFFSET ?)
             JOIN results USING (game) JOIN games ON key = game
             ORDER BY finished_at DESC, game DESC",
        );
        Ok(select
            .bind(player)
            .bind(category.level.map(<&str>::from))
            .bind(category.variant.is_no_guess())
            .bind(records_only)
            .bind(games.end - games.start)
            .bind(games.start)
            .fetch_all(&self.readers)
            .await?)
    }

    /// The next few of all the player's games, in the order that they were dealt.
    pub async fn games_after(
        &self,
        player: PlayerId,
        last: Option<&PlayedGame>,
    ) -> Result<Vec<PlayedGame>> {
        let select = sqlx::query_as(
            "SELECT * FROM games CROSS JOIN results ON game = key
             WHERE games.player = ? AND key > ? ORDER BY key LIMIT 500",
        );
        let after = last.map_or(0, |game| game.key);
        Ok(select.bind(player).bind(after).fetch_all(&self.readers).await?)
    }

    pub async fn has_one_win(&self, player: PlayerId) -> Result<bool> {
        let select = sqlx::query_scalar(
            "SELECT count(*) = 1
             FROM (SELECT 1 FROM results WHERE player = ? AND ending = 'won' LIMIT 2)",
        );
        Ok(select.bind(player).fetch_one(&self.readers).await?)
    }
}

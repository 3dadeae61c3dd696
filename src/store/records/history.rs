//! One player's finished games.

use std::ops::Range;
use std::time::Duration;

use sqlx::{query, query_scalar};

use super::{results, totals};
use crate::model::{Bests, Category, GameResult, HistoryQuery, Order, PlayerId, RowId, Totals};
use crate::store::columns::integer;
use crate::store::{RecordStore, Result};

/// Builds a query over the games that a [`HistoryQuery`] selects, as `$select FROM ... WHERE ... $rest`.
macro_rules! with_history {
    ($select:literal, $rest:literal, $player:ident, $category:ident, $query:ident $(, $more:expr)*) => {
        sqlx::query_scalar!(
            $select + "
                FROM results INDEXED BY results_by_date
                WHERE player = ?1 AND level IS ?2 AND variant = ?3 AND is_recorded = ?4 AND ending != 'restarted'
                  AND CASE ?5 WHEN 'wins' THEN ending = 'won'
                              WHEN 'losses' THEN ending NOT IN ('won', 'abandoned')
                              WHEN 'records' THEN ending = 'won' AND for_personal_best
                              ELSE TRUE END
                  AND (?6 = 'any' OR used_flags = (?6 = 'with')) " + $rest,
            $player, $category.level, $category.variant, $category.is_recorded,
            $query.show.to_string(), $query.flags.to_string()
            $(, $more)*
        )
    };
}

impl RecordStore {
    pub async fn best_time(&self, player: PlayerId, kind: Category) -> Result<Option<Duration>> {
        results::best_time(&mut *self.readers.acquire().await?, player, kind).await
    }

    pub async fn totals(&self, player: PlayerId) -> Result<Vec<Totals>> {
        totals::load(&mut *self.readers.acquire().await?, player).await
    }

    /// Returns the player's best time, speed and efficiency in `category`, separately for wins with and without flags.
    pub async fn bests(&self, player: PlayerId, category: Category) -> Result<Vec<Bests>> {
        let select = query!(
            r#"SELECT used_flags AS "used_flags!", count(*) AS "wins!: u32", min(time_ms) AS "time_ms!: u64",
                      max(1000.0 * bbbv / time_ms) AS "speed?: f64",
                      max(100.0 * bbbv / max(clicks, 1)) AS "efficiency!: f64"
               FROM results INDEXED BY results_by_time
               WHERE player = ? AND level = ? AND variant = ? AND is_recorded = ? AND ending = 'won' AND for_personal_best
               GROUP BY used_flags"#,
            player,
            category.level,
            category.variant,
            category.is_recorded
        );
        let rows = select.fetch_all(&self.readers).await?.into_iter().map(|row| Bests {
            used_flags: row.used_flags,
            wins: row.wins,
            time: Duration::from_millis(row.time_ms),
            speed: row.speed,
            efficiency: row.efficiency,
        });
        Ok(rows.collect())
    }

    /// Returns the last `count` wins that set a personal best, oldest first, up to and including the win `last`.
    pub async fn bests_up_to(
        &self,
        player: PlayerId,
        last: GameResult,
        count: u32,
    ) -> Result<Vec<GameResult>> {
        let mut db = self.readers.acquire().await?;
        let select = query_scalar!(
            r#"SELECT game AS "game!" FROM results INDEXED BY results_by_time
               WHERE player = ? AND level = ? AND variant = ? AND is_recorded = FALSE
                 AND ending = 'won' AND for_personal_best
                 AND time_ms >= ? AND time_ms < ifnull(previous_best_ms, time_ms + 1)
               ORDER BY time_ms LIMIT ?"#,
            player,
            last.kind.level,
            last.kind.variant,
            integer(last.finish.time_ms),
            count
        );
        let mut games = select.fetch_all(&mut *db).await?;
        games.reverse();
        results::load(&mut db, &games).await
    }

    /// Returns how many of a player's games match a filter on their game history, across all pages of the list.
    pub async fn count_games(
        &self,
        player: PlayerId,
        category: Category,
        query: HistoryQuery,
    ) -> Result<u32> {
        let count =
            with_history!(r#"SELECT count(*) AS "count: u32""#, "", player, category, query);
        Ok(count.fetch_one(&self.readers).await?)
    }

    pub async fn history(
        &self,
        player: PlayerId,
        category: Category,
        query: HistoryQuery,
        games: Range<u32>,
    ) -> Result<Vec<GameResult>> {
        let (mut db, length) = (self.readers.acquire().await?, games.end - games.start);
        // The index is sorted by date, so the newest-first query reads only the rows that it returns.
        let games = if query.order == Order::Newest {
            let select = with_history!(
                r#"SELECT game AS "game!""#,
                "ORDER BY finished_at DESC, game DESC LIMIT ?7 OFFSET ?8",
                player,
                category,
                query,
                length,
                games.start
            );
            select.fetch_all(&mut *db).await?
        } else {
            let select = with_history!(
                r#"SELECT game AS "game!""#,
                "ORDER BY ending != 'won',
                          CASE ?9 WHEN 'time' THEN time_ms
                                  WHEN 'speed' THEN ifnull(-1.0 * solved_bbbv / time_ms, 0)
                                  ELSE -1.0 * solved_bbbv / max(clicks, 1) END,
                          time_ms, game
                 LIMIT ?7 OFFSET ?8",
                player,
                category,
                query,
                length,
                games.start,
                query.order.to_string()
            );
            select.fetch_all(&mut *db).await?
        };
        results::load(&mut db, &games).await
    }

    /// Returns up to 500 of the player's finished games that follow `last`, in the order that they were created.
    pub async fn games_after(
        &self,
        player: PlayerId,
        last: Option<RowId>,
    ) -> Result<Vec<GameResult>> {
        let mut db = self.readers.acquire().await?;
        let select = query_scalar!(
            r#"SELECT key AS "key!" FROM games CROSS JOIN results ON game = key
               WHERE games.player = ? AND key > ifnull(?, 0) ORDER BY key LIMIT 500"#,
            player,
            last
        );
        let games = select.fetch_all(&mut *db).await?;
        results::load(&mut db, &games).await
    }

    pub async fn has_one_win(&self, player: PlayerId) -> Result<bool> {
        let count = query_scalar!(
            "SELECT count(*)
             FROM (SELECT 1 FROM results WHERE player = ? AND NOT is_recorded AND ending = 'won' LIMIT 2)",
            player
        );
        Ok(count.fetch_one(&self.readers).await? == 1)
    }
}

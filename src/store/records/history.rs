//! One player's finished games.

use std::ops::Range;
use std::time::Duration;

use sqlx::query_scalar;

use super::{results, totals};
use crate::model::{Category, GameResult, PlayerId, RowId, Totals};
use crate::store::database::Store;
use crate::store::error::Result;

impl Store {
    pub async fn best_time(&self, player: PlayerId, kind: Category) -> Result<Option<Duration>> {
        results::best_time(&mut *self.readers.acquire().await?, player, kind).await
    }

    pub async fn totals(&self, player: PlayerId) -> Result<Vec<Totals>> {
        totals::load(&mut *self.readers.acquire().await?, player).await
    }

    /// The length of [`Self::history`], which also has the games that are in no total.
    pub async fn count_games(&self, player: PlayerId, category: Category) -> Result<u32> {
        let count = query_scalar!(
            r#"SELECT count(*) AS "count: u32" FROM results
               WHERE player = ? AND level IS ? AND no_guess = ?"#,
            player,
            category.level,
            category.variant
        );
        Ok(count.fetch_one(&self.readers).await?)
    }

    /// Newest first. `records_only` keeps the wins that could set a personal best.
    pub async fn history(
        &self,
        player: PlayerId,
        category: Category,
        records_only: bool,
        games: Range<u32>,
    ) -> Result<Vec<GameResult>> {
        let mut db = self.readers.acquire().await?;
        let select = query_scalar!(
            r#"SELECT game AS "game!" FROM results INDEXED BY results_by_date
               WHERE player = ? AND level IS ? AND no_guess = ?
                 AND (NOT ? OR (ending = 'won' AND for_personal_best))
               ORDER BY finished_at DESC, game DESC LIMIT ? OFFSET ?"#,
            player,
            category.level,
            category.variant,
            records_only,
            games.end - games.start,
            games.start
        );
        let games = select.fetch_all(&mut *db).await?;
        results::load(&mut db, &games).await
    }

    /// The next few of all the player's games, in the order that they were dealt.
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
             FROM (SELECT 1 FROM results WHERE player = ? AND ending = 'won' LIMIT 2)",
            player
        );
        Ok(count.fetch_one(&self.readers).await? == 1)
    }
}

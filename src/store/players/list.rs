//! Players, with how much each has played.

use sqlx::query_as;

use crate::model::{PlayerId, PlayerSummary};
use crate::store::{PlayerStore, Result};

impl PlayerStore {
    /// Returns summaries of up to `count` players in order of id, starting at the id `first`.
    pub async fn list(&self, first: PlayerId, count: u32) -> Result<Vec<PlayerSummary>> {
        let select = query_as!(
            PlayerSummary,
            r#"SELECT players.id AS "id!", name, key_hash IS NOT NULL AS "has_key!: _",
                      count(started_at) FILTER (WHERE ending IS NOT 'restarted') AS "games!: _", max(started_at) AS "last_played: _",
                      (SELECT count(*) FROM puzzle_attempts WHERE player = players.id) AS "puzzles!: _"
               FROM players LEFT JOIN games ON games.player = players.id LEFT JOIN results ON game = games.key
               WHERE players.id >= ? GROUP BY players.id ORDER BY players.id LIMIT ?"#,
            first,
            count
        );
        Ok(select.fetch_all(&self.readers).await?)
    }

    pub async fn summary(&self, player: Option<PlayerId>) -> Result<Option<PlayerSummary>> {
        let Some(player) = player else { return Ok(None) };
        Ok(self.list(player, 1).await?.pop().filter(|found| found.id == player))
    }
}

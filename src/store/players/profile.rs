//! Players, their names and their keys.

use crate::model::{PlayerId, PlayerSummary, Profile, Timestamp};
use crate::store::database::Store;
use crate::store::error::Result;

impl Store {
    pub async fn create_player(&self, now: Timestamp) -> Result<PlayerId> {
        let insert = sqlx::query("INSERT INTO players (created_at) VALUES (?)").bind(now);
        Ok(PlayerId(insert.execute(&self.writer).await?.last_insert_rowid()))
    }

    pub async fn profile(&self, player: PlayerId) -> Result<Option<Profile>> {
        let select = sqlx::query_as(
            "SELECT *, hex(substr(key_hash, 1, 3)) AS key_tag FROM players WHERE id = ?",
        );
        Ok(select.bind(player).fetch_optional(&self.readers).await?)
    }

    /// Up to `count` players, from `first` on.
    pub async fn players(&self, first: PlayerId, count: u32) -> Result<Vec<PlayerSummary>> {
        let select = sqlx::query_as(
            "SELECT players.id, name, key_hash IS NOT NULL AS has_key,
                    count(started_at) AS games, max(started_at) AS last_played
             FROM players LEFT JOIN games ON player = players.id
             WHERE players.id >= ? GROUP BY players.id ORDER BY players.id LIMIT ?",
        );
        Ok(select.bind(first).bind(count).fetch_all(&self.readers).await?)
    }

    pub async fn summary(&self, player: Option<PlayerId>) -> Result<Option<PlayerSummary>> {
        let Some(player) = player else { return Ok(None) };
        Ok(self.players(player, 1).await?.pop().filter(|found| found.id == player))
    }

    pub async fn player_named(&self, plain_name: &str) -> Result<Option<PlayerId>> {
        let select = sqlx::query_scalar("SELECT id FROM players WHERE plain_name = ?");
        Ok(select.bind(plain_name).fetch_optional(&self.readers).await?)
    }

    pub async fn player_with_key(&self, hash: &[u8]) -> Result<Option<PlayerId>> {
        let select = sqlx::query_scalar("SELECT id FROM players WHERE key_hash = ?");
        Ok(select.bind(hash).fetch_optional(&self.readers).await?)
    }

    /// Sets a name and its plain form, or clears them. Returns `false` if the name is taken.
    pub async fn set_name(&self, player: PlayerId, name: Option<(&str, &str)>) -> Result<bool> {
        let (name, plain) = name.unzip();
        let update =
            sqlx::query("UPDATE OR IGNORE players SET name = ?, plain_name = ? WHERE id = ?");
        let done = update.bind(name).bind(plain).bind(player).execute(&self.writer).await?;
        Ok(done.rows_affected() == 1)
    }

    pub async fn set_key(&self, player: PlayerId, hash: &[u8]) -> Result<()> {
        let update = sqlx::query("UPDATE players SET key_hash = ? WHERE id = ?");
        update.bind(hash).bind(player).execute(&self.writer).await?;
        Ok(())
    }

    /// Deletes the player and all that is theirs. Games go a few at a time, so that a long
    /// history holds up nobody's move, and the player last, so that it can be asked for again.
    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        let some_games = "DELETE FROM games WHERE key IN
                              (SELECT key FROM games WHERE player = ? LIMIT 200)";
        self.until_done(|| sqlx::query(some_games).bind(player)).await?;
        sqlx::query("DELETE FROM players WHERE id = ?").bind(player).execute(&self.writer).await?;
        Ok(())
    }
}

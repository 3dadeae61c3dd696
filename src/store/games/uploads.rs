//! Listing and removing a player's recordings.

use sqlx::{query, query_as, query_scalar};

use super::recordings::BYTES_PER_GAME;
use crate::model::{GameResult, OwnUpload, PlayerId, RowId, Token};
use crate::store::columns::integer;
use crate::store::records::{derived, results};
use crate::store::{GameStore, Result};

impl GameStore {
    /// Returns the player's latest 50 uploads that still have a game, newest first.
    pub async fn uploads_of(&self, player: Option<PlayerId>) -> Result<Vec<OwnUpload>> {
        let select = query_as!(
            OwnUpload,
            r#"SELECT upload AS "id!: _", min(created_at) AS "at!: _", count(*) AS "games!: _"
               FROM games CROSS JOIN recordings ON game = key
               WHERE player = ? AND origin = 'recorded' AND upload IS NOT NULL
               GROUP BY upload ORDER BY min(key) DESC LIMIT 50"#,
            player
        );
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// Returns the games that an upload added and that the player still has.
    pub async fn games_of_upload(
        &self,
        player: Option<PlayerId>,
        upload: Token,
    ) -> Result<Vec<RowId>> {
        let select = query_scalar!(
            r#"SELECT game AS "game!" FROM recordings CROSS JOIN games ON key = game
               WHERE upload = ? AND player = ? ORDER BY game"#,
            upload,
            player
        );
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// Returns the results of `games`, skipping any game that has been deleted.
    pub async fn results_of(&self, games: &[RowId]) -> Result<Vec<GameResult>> {
        results::load(&mut *self.readers.acquire().await?, games).await
    }

    /// Deletes those of `games` that are the player's recordings, and recomputes the player's bests and totals.
    pub async fn remove_recordings(&self, player: PlayerId, games: &[RowId]) -> Result<()> {
        let games = serde_json::json!(games).to_string();
        let mut db = self.writer.begin().await?;
        let refund = query!(
            "UPDATE players SET recorded_bytes = max(0, recorded_bytes - (
                 SELECT ifnull(sum(?3 + length(layout) + length(moves) + length(pointer)), 0)
                 FROM json_each(?2) AS wanted CROSS JOIN games ON games.key = wanted.value
                 JOIN recordings ON recordings.game = games.key JOIN log_chunks USING (game)
                 WHERE player = ?1))
             WHERE id = ?1",
            player,
            games,
            integer(BYTES_PER_GAME)
        );
        refund.execute(&mut *db).await?;
        let delete = query!(
            "DELETE FROM games
             WHERE key IN (SELECT value FROM json_each(?)) AND +player = ? AND origin = 'recorded'",
            games,
            player
        );
        delete.execute(&mut *db).await?;
        derived::rebuild(&mut db, player).await?;
        Ok(db.commit().await?)
    }
}

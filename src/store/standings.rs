//! Keeping each player's best on each leaderboard, so that showing one reads only its own rows.

use sqlx::SqliteConnection;

use super::{Result, Store};
use crate::model::{PlayerId, Token, Unranked};

/// Puts the contenders that match on every leaderboard where they beat their player's best.
macro_rules! promote {
    ($condition:literal) => {
        concat!(
            "INSERT INTO standings SELECT * FROM contenders WHERE ",
            $condition,
            " ON CONFLICT DO UPDATE
              SET (since, score, time_ms, game) =
                  (excluded.since, excluded.score, excluded.time_ms, excluded.game)
              WHERE (-excluded.since, excluded.score, excluded.time_ms, excluded.game)
                  < (-since, score, time_ms, game)"
        )
    };
}

pub(super) async fn add(db: &mut SqliteConnection, game: i64) -> Result<()> {
    sqlx::query(promote!("game = ?")).bind(game).execute(db).await?;
    Ok(())
}

pub(super) async fn rebuild(db: &mut SqliteConnection, player: PlayerId) -> Result<()> {
    sqlx::query("DELETE FROM standings WHERE player = ?").bind(player).execute(&mut *db).await?;
    sqlx::query(promote!("player = ?")).bind(player).execute(db).await?;
    Ok(())
}

impl Store {
    /// Takes a finished game out of every record. Returns whose it was, if there is one.
    pub async fn strike(&self, game: &Token) -> Result<Option<PlayerId>> {
        let mut transaction = self.write().await?;
        let update = sqlx::query_scalar(
            "UPDATE results SET unranked = ?, is_fair = FALSE
             WHERE game = (SELECT key FROM games WHERE id = ?) RETURNING player",
        );
        let player =
            update.bind(Unranked::Struck).bind(game).fetch_optional(&mut *transaction).await?;
        if let Some(player) = player {
            rebuild(&mut transaction, player).await?;
        }
        transaction.commit().await?;
        Ok(player)
    }
}

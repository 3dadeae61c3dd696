//! Keeping each player's best on each leaderboard, so that showing one reads only its own rows.

use sqlx::SqliteConnection;

use crate::model::{PlayerId, RowId};
use crate::store::error::Result;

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

pub async fn add(db: &mut SqliteConnection, game: RowId) -> Result<()> {
    sqlx::query(promote!("game = ?")).bind(game).execute(db).await?;
    Ok(())
}

pub async fn rebuild(db: &mut SqliteConnection, player: PlayerId) -> Result<()> {
    sqlx::query("DELETE FROM standings WHERE player = ?").bind(player).execute(&mut *db).await?;
    sqlx::query(promote!("player = ?")).bind(player).execute(db).await?;
    Ok(())
}

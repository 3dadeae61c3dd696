//! How games ended, and best times.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::best_scores;
use crate::model::{Category, Ending, Finish, GameResult, PlayerId};
use crate::store::database::Store;
use crate::store::error::Result;

impl Store {
    pub async fn best_time(&self, player: PlayerId, kind: Category) -> Result<Option<Duration>> {
        let best_ms: Option<u64> = sqlx::query_scalar(
            "SELECT min(time_ms) FROM results
             WHERE player = ? AND level = ? AND no_guess = ? AND ending = 'won' AND unranked IS NULL",
        )
        .bind(player)
        .bind(kind.level.map(<&str>::from))
        .bind(kind.variant.is_no_guess())
        .fetch_one(&self.readers)
        .await?;
        Ok(best_ms.map(Duration::from_millis))
    }
}

/// Ends a game.
pub async fn insert(db: &mut SqliteConnection, game: i64, finish: Finish) -> Result<GameResult> {
    let result = sqlx::query_as(
        "INSERT INTO results
             (game, player, level, no_guess, origin, ending, finished_at, time_ms, bbbv, solved_bbbv,
              clicks, used_flags, used_pause, unranked, is_fair, previous_best_ms)
         SELECT key, player, level, no_guess, origin, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (
             SELECT min(time_ms) FROM results
             WHERE (player, level, no_guess) = (games.player, games.level, games.no_guess)
               AND ending = 'won' AND unranked IS NULL)
         FROM games WHERE key = ? RETURNING *",
    )
    .bind(finish.ending)
    .bind(finish.finished_at)
    .bind(finish.time_ms.cast_signed())
    .bind(finish.bbbv)
    .bind(finish.solved_bbbv)
    .bind(finish.clicks)
    .bind(finish.used_flags)
    .bind(finish.used_pause)
    .bind(finish.unranked)
    .bind(finish.is_fair)
    .bind(game)
    .fetch_one(&mut *db)
    .await?;
    let close = "UPDATE games SET is_over = TRUE WHERE key = ?1; DELETE FROM pages WHERE game = ?1";
    sqlx::query(close).bind(game).execute(&mut *db).await?;
    if finish.ending == Ending::Won {
        best_scores::add(db, game).await?;
    }
    Ok(result)
}

pub async fn load(db: &mut SqliteConnection, game: i64) -> Result<Option<GameResult>> {
    Ok(sqlx::query_as("SELECT * FROM results WHERE game = ?").bind(game).fetch_optional(db).await?)
}

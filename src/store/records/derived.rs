//! Keeps the tables that are worked out from a player's results in step with them.

use sqlx::{SqliteConnection, query, query_scalar};

use super::{best_scores, results, totals};
use crate::model::{GameResult, PlayerId};
use crate::store::Result;

/// A long history is read this many games at a time.
const GAMES_PER_STEP: usize = 500;

/// `games` ended after all those that were added before, and are in the order that they ended.
pub async fn add(db: &mut SqliteConnection, player: PlayerId, games: &[GameResult]) -> Result<()> {
    totals::add(db, player, games).await?;
    best_scores::add(db, player, games).await
}

/// Starts again from the results, after some have been changed or have changed hands.
pub async fn rebuild(db: &mut SqliteConnection, player: PlayerId) -> Result<()> {
    query!("DELETE FROM best_scores WHERE player = ?", player).execute(&mut *db).await?;
    query!("DELETE FROM totals WHERE player = ?", player).execute(&mut *db).await?;
    let select = query_scalar!(
        r#"SELECT game AS "game!" FROM results WHERE player = ? ORDER BY finished_at, game"#,
        player
    );
    for games in select.fetch_all(&mut *db).await?.chunks(GAMES_PER_STEP) {
        let games = results::load(db, games).await?;
        add(db, player, &games).await?;
    }
    Ok(())
}

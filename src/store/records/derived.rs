//! Keeps the tables that are derived from a player's results (totals and best scores) up to date.

use sqlx::{SqliteConnection, query, query_scalar};

use super::{best_scores, results, totals};
use crate::model::{GameResult, PlayerId};
use crate::store::Result;

/// How many results are loaded at a time when a player's totals and best scores are rebuilt.
const GAMES_PER_STEP: usize = 500;

/// Adds `games` to the player's totals and best scores. Games must be added in the order that they ended.
pub async fn add(db: &mut SqliteConnection, player: PlayerId, games: &[GameResult]) -> Result<()> {
    totals::add(db, player, games).await?;
    best_scores::add(db, player, games).await
}

/// Recomputes the player's totals and best scores, after results were changed, deleted or moved between players.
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

//! Each player's best score on each leaderboard, stored so that showing a leaderboard reads only its own rows.

use sqlx::{SqliteConnection, query};

use crate::model::{GameResult, Leaderboard, PlayerId, Score};
use crate::store::Result;
use crate::store::columns::integer;

/// Updates the player's best leaderboard scores with any better scores from `games`.
pub async fn add(db: &mut SqliteConnection, player: PlayerId, games: &[GameResult]) -> Result<()> {
    let mut scores = games.iter().flat_map(Score::all_of).peekable();
    if scores.peek().is_none() {
        return Ok(());
    }
    let before = load(db, player).await?;
    let mut best = before.clone();
    for score in scores {
        score.improve(&mut best);
    }
    for Score { leaderboard, since, .. } in before.iter().filter(|score| !best.contains(score)) {
        let delete = query!(
            "DELETE FROM best_scores
             WHERE (player, level, variant, period, measure, no_flags, since) = (?, ?, ?, ?, ?, ?, ?)",
            player,
            leaderboard.level,
            leaderboard.variant,
            leaderboard.period,
            leaderboard.measure,
            leaderboard.no_flags,
            since
        );
        delete.execute(&mut *db).await?;
    }
    for score in best.into_iter().filter(|score| !before.contains(score)) {
        let insert = query!(
            "INSERT INTO best_scores
                 (player, level, variant, period, measure, no_flags, since, score, time_ms, game)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            player,
            score.leaderboard.level,
            score.leaderboard.variant,
            score.leaderboard.period,
            score.leaderboard.measure,
            score.leaderboard.no_flags,
            score.since,
            score.value,
            integer(score.time_ms),
            score.game
        );
        insert.execute(&mut *db).await?;
    }
    Ok(())
}

async fn load(db: &mut SqliteConnection, player: PlayerId) -> Result<Vec<Score>> {
    let select = query!(
        "SELECT level, variant, period, measure, no_flags, since, score, time_ms, game
         FROM best_scores WHERE player = ?",
        player
    );
    let scores = select.fetch_all(db).await?.into_iter().map(|row| Score {
        leaderboard: Leaderboard {
            level: row.level,
            variant: row.variant,
            period: row.period,
            measure: row.measure,
            no_flags: row.no_flags,
        },
        since: row.since,
        value: row.score,
        time_ms: row.time_ms,
        game: row.game,
    });
    Ok(scores.collect())
}

//! The `results` table, which has one row for each finished game.

use std::time::Duration;

use sqlx::{SqliteConnection, query, query_scalar};

use crate::model::{Category, Eligibility, Ending, Finish, GameResult, PlayerId, RowId};
use crate::store::columns::integer;
use crate::store::error::{Result, unless_damaged};
use crate::store::kind::kind_of;

/// Returns the results of `games` in the order given, skipping any game that is unfinished or damaged.
pub async fn load(db: &mut SqliteConnection, games: &[RowId]) -> Result<Vec<GameResult>> {
    if let Some(all) = unless_damaged(load_all(db, games).await)? {
        return Ok(all);
    }
    let mut whole = Vec::new();
    for alone in games.chunks(1) {
        whole.extend(unless_damaged(load_all(db, alone).await)?.unwrap_or_default());
    }
    Ok(whole)
}

async fn load_all(db: &mut SqliteConnection, games: &[RowId]) -> Result<Vec<GameResult>> {
    let select = query!(
        r#"SELECT game AS "game!", games.id, games.level, rows, cols, mines, games.variant,
                  games.origin, ending, finished_at, day, time_ms, bbbv, solved_bbbv, clicks, used_flags,
                  used_pause, unranked, caveat, in_totals, for_win_streak, for_personal_best,
                  for_leaderboard, for_daily_streak, previous_best_ms, has_log
           FROM json_each(?) AS wanted
           CROSS JOIN results ON game = wanted.value JOIN games ON games.key = game
           ORDER BY wanted.key"#,
        serde_json::json!(games).to_string()
    );
    let rows = select.fetch_all(db).await?.into_iter();
    rows.map(|row| {
        Ok(GameResult {
            row_id: row.game,
            id: row.id,
            kind: kind_of!(row)?,
            finish: Finish {
                origin: row.origin,
                ending: row.ending,
                finished_at: row.finished_at,
                day: row.day.unwrap_or(row.finished_at.utc_day()),
                time_ms: row.time_ms,
                bbbv: row.bbbv,
                solved_bbbv: row.solved_bbbv,
                clicks: row.clicks,
                used_flags: row.used_flags,
                used_pause: row.used_pause,
                eligibility: Eligibility {
                    unranked: row.unranked,
                    caveat: row.caveat,
                    in_totals: row.in_totals,
                    for_win_streak: row.for_win_streak,
                    for_personal_best: row.for_personal_best,
                    for_leaderboard: row.for_leaderboard,
                    for_daily_streak: row.for_daily_streak,
                },
            },
            previous_best: row.previous_best_ms.map(Duration::from_millis),
            has_log: row.has_log,
        })
    })
    .collect()
}

/// Marks a game as over and stores its result. Returns the game's owner and the result.
pub async fn insert(
    db: &mut SqliteConnection,
    game: RowId,
    mut finish: Finish,
) -> Result<(PlayerId, GameResult)> {
    // A game stopped by its round's end keeps its clients' move counts, to tell a late move from a resent one.
    if !finish.is_cut_off() {
        query!("DELETE FROM pages WHERE game = ?", game).execute(&mut *db).await?;
    }
    let close = query!(
        "UPDATE games SET is_over = TRUE WHERE key = ?
         RETURNING id, player, level, rows, cols, mines, variant",
        game
    );
    let row = close.fetch_one(&mut *db).await?;
    let kind = kind_of!(row)?;
    if finish.ending == Ending::Won && has_unfinished_rival(db, game).await? {
        finish.eligibility = finish.eligibility.beside_unfinished_game();
    }
    let category = Category::of(kind, finish.origin);
    let previous_best = best_time(db, row.player, category).await?;
    let insert = query!(
        "INSERT INTO results
             (game, player, level, variant, is_recorded, origin, ending, finished_at, day, time_ms, bbbv,
              solved_bbbv, clicks, used_flags, used_pause, previous_best_ms)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        game,
        row.player,
        kind.level,
        category.variant,
        category.is_recorded,
        finish.origin,
        finish.ending,
        finish.finished_at,
        finish.day,
        integer(finish.time_ms),
        finish.bbbv,
        finish.solved_bbbv,
        finish.clicks,
        finish.used_flags,
        finish.used_pause,
        previous_best.map(|time| integer(time.as_millis()))
    );
    insert.execute(&mut *db).await?;
    set_eligibility(db, game, finish.eligibility).await?;
    if finish.ending == Ending::Unjudged {
        query!("INSERT INTO awaiting_verdict VALUES (?)", game).execute(db).await?;
    } else if finish.ending == Ending::Won && finish.eligibility.for_personal_best {
        query!("INSERT INTO timings (game) VALUES (?)", game).execute(db).await?;
    }
    let result =
        GameResult { row_id: game, id: row.id, kind, finish, previous_best, has_log: true };
    Ok((row.player, result))
}

/// Whether the owner of `game` has another recent game of the same level and variant unfinished, on a random board.
async fn has_unfinished_rival(db: &mut SqliteConnection, game: RowId) -> Result<bool> {
    // Such a game stops a win from extending the streak, unless it began 30 days or more before the won game.
    let select = query_scalar!(
        r#"SELECT EXISTS (
               SELECT 1 FROM games AS won JOIN games AS other USING (player, variant)
               WHERE won.key = ? AND other.started_at IS NOT NULL AND NOT other.is_over
                 AND other.level IS won.level AND other.origin = 'dealt'
                 AND other.started_at > won.started_at - 30 * 86400000) AS "found: bool""#,
        game
    );
    Ok(select.fetch_one(db).await?)
}

pub async fn set_eligibility(
    db: &mut SqliteConnection,
    game: RowId,
    eligibility: Eligibility,
) -> Result<()> {
    let update = query!(
        "UPDATE results SET unranked = ?, caveat = ?, in_totals = ?, for_win_streak = ?,
                            for_personal_best = ?, for_leaderboard = ?, for_daily_streak = ?
         WHERE game = ?",
        eligibility.unranked,
        eligibility.caveat,
        eligibility.in_totals,
        eligibility.for_win_streak,
        eligibility.for_personal_best,
        eligibility.for_leaderboard,
        eligibility.for_daily_streak,
        game
    );
    update.execute(db).await?;
    Ok(())
}

pub async fn best_time(
    db: &mut SqliteConnection,
    player: PlayerId,
    category: Category,
) -> Result<Option<Duration>> {
    let select = query_scalar!(
        "SELECT time_ms FROM results
         WHERE player = ? AND level = ? AND variant = ? AND is_recorded = ? AND ending = 'won' AND for_personal_best
         ORDER BY time_ms LIMIT 1",
        player,
        category.level,
        category.variant,
        category.is_recorded
    );
    Ok(select.fetch_optional(db).await?.map(Duration::from_millis))
}

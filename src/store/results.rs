//! How games ended, and best times.

use std::time::Duration;

use sqlx::{SqliteConnection, SqliteExecutor};

use super::{GameRecord, PlayerId, Result, Store, Timestamp, integer};
use crate::rules::Kind;

/// Why a game can set no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "kebab-case")]
pub enum Unranked {
    Custom,
    TooSimple,
    OneRequest,
}

/// The end of a game.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    pub won: bool,
    pub at: Timestamp,
    pub time: Duration,
    pub bbbv: usize,
    pub unranked: Option<Unranked>,
}

/// The end of a game, beside the record that stood at the time.
#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    pub finish: Finish,
    pub previous_best: Option<Duration>,
}

impl GameResult {
    pub fn is_new_best(&self) -> bool {
        let Finish { won, time, unranked, .. } = self.finish;
        won && unranked.is_none() && self.previous_best.is_none_or(|best| time < best)
    }
}

#[derive(sqlx::FromRow)]
struct ResultRow {
    won: bool,
    finished_at: Timestamp,
    time_ms: u64,
    bbbv: u16,
    unranked: Option<Unranked>,
    previous_best_ms: Option<u64>,
}

impl Store {
    pub async fn best_time(&self, player: PlayerId, kind: Kind) -> Result<Option<Duration>> {
        best_time(&self.readers, player, kind).await
    }
}

async fn best_time(
    db: impl SqliteExecutor<'_>,
    player: PlayerId,
    kind: Kind,
) -> Result<Option<Duration>> {
    let best: Option<u64> = sqlx::query_scalar(
        "SELECT min(time_ms) FROM results
         WHERE player = ? AND level = ? AND no_guess = ? AND won AND unranked IS NULL",
    )
    .bind(player)
    .bind(kind.level.map(<&str>::from))
    .bind(kind.no_guess)
    .fetch_one(db)
    .await?;
    Ok(best.map(Duration::from_millis))
}

pub(super) async fn insert(
    db: &mut SqliteConnection,
    game: &GameRecord,
    finish: Finish,
) -> Result<GameResult> {
    let previous_best = best_time(&mut *db, game.owner, game.kind).await?;
    sqlx::query(
        "INSERT INTO results
             (game, player, level, no_guess, won, finished_at, time_ms, bbbv, unranked, previous_best_ms)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(game.key)
    .bind(game.owner)
    .bind(game.kind.level.map(<&str>::from))
    .bind(game.kind.no_guess)
.bind(finish.won)
    .bind(finish.at)
    .bind(integer(finish.time.as_millis()))
    .bind(integer(finish.bbbv))
    .bind(finish.unranked)
    .bind(previous_best.map(|best| integer(best.as_millis())))
    .execute(db)
    .await?;
    Ok(GameResult { finish, previous_best })
}

pub(super) async fn load(db: &mut SqliteConnection, game: i64) -> Result<Option<GameResult>> {
    let row: Option<ResultRow> = sqlx::query_as(
        "SELECT won, finished_at, time_ms, bbbv, unranked, previous_best_ms FROM results WHERE game = ?",
    )
    .bind(game)
    .fetch_optional(db)
    .await?;
    Ok(row.map(|row| GameResult {
        finish: Finish {
            won: row.won,
            at: row.finished_at,
            time: Duration::from_millis(row.time_ms),
            bbbv: row.bbbv.into(),
            unranked: row.unranked,
        },
        previous_best: row.previous_best_ms.map(Duration::from_millis),
    }))
}

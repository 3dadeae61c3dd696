//! How games ended, and best times.

use std::time::Duration;

use sqlx::{SqliteConnection, SqliteExecutor};

use super::{GameRecord, Origin, PlayerId, Result, Store, Timestamp};
use crate::rules::Kind;

/// Why a game can set no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, sqlx::Type)]
#[strum(serialize_all = "kebab-case")]
#[sqlx(rename_all = "kebab-case")]
pub enum Unranked {
    Helped,
    Repeated,
    Imported,
    Custom,
    TooSimple,
    OneRequest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, sqlx::Type)]
#[strum(serialize_all = "lowercase")]
#[sqlx(rename_all = "lowercase")]
pub enum Ending {
    Won,
    /// Lost to a guess when nothing was provably safe.
    Forced,
    /// Lost to a guess that was not needed.
    Mistake,
    /// Lost in a position that was too hard to judge.
    Unjudged,
    Abandoned,
}

/// The end of a game.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Finish {
    pub origin: Origin,
    pub ending: Ending,
    pub finished_at: Timestamp,
    pub time_ms: u64,
    pub bbbv: u16,
    pub solved_bbbv: u16,
    pub clicks: u32,
    pub used_flags: bool,
    pub used_pause: bool,
    pub unranked: Option<Unranked>,
}

impl Finish {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.time_ms)
    }

    /// Solved 3BV a second, unless no time passed.
    pub fn speed(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| f64::from(self.solved_bbbv) / self.time().as_secs_f64())
    }

    /// Solved 3BV for each hundred clicks. Chords can take it over 100.
    pub fn efficiency(&self) -> f64 {
        100.0 * f64::from(self.solved_bbbv) / f64::from(self.clicks.max(1))
    }
}

/// The end of a game, beside the record that stood at the time.
#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct GameResult {
    #[sqlx(flatten)]
    pub finish: Finish,
    previous_best_ms: Option<u64>,
}

impl GameResult {
    pub fn previous_best(&self) -> Option<Duration> {
        self.previous_best_ms.map(Duration::from_millis)
    }

    pub fn is_new_best(&self) -> bool {
        let Finish { ending, origin, time_ms, unranked, .. } = self.finish;
        (ending, origin, unranked) == (Ending::Won, Origin::Dealt, None)
            && self.previous_best_ms.is_none_or(|best| time_ms < best)
    }
}

impl Store {
    pub async fn best_time(&self, player: PlayerId, kind: Kind) -> Result<Option<Duration>> {
        Ok(best_ms(&self.readers, player, kind).await?.map(Duration::from_millis))
    }
}

async fn best_ms(db: impl SqliteExecutor<'_>, player: PlayerId, kind: Kind) -> Result<Option<u64>> {
    let select = sqlx::query_scalar(
        "SELECT min(time_ms) FROM results
         WHERE player = ? AND level = ? AND no_guess = ?
           AND ending = 'won' AND origin = 'dealt' AND unranked IS NULL",
    );
    Ok(select
        .bind(player)
        .bind(kind.level.map(<&str>::from))
        .bind(kind.no_guess)
        .fetch_one(db)
        .await?)
}

pub(super) async fn insert(
    db: &mut SqliteConnection,
    game: &GameRecord,
    finish: Finish,
) -> Result<GameResult> {
    let previous_best_ms = best_ms(&mut *db, game.owner, game.kind).await?;
    sqlx::query(
        "INSERT INTO results
             (game, player, level, no_guess, origin, ending, finished_at, time_ms, bbbv, solved_bbbv,
              clicks, used_flags, used_pause, unranked, previous_best_ms)
         SELECT key, player, level, no_guess, origin, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?
         FROM games WHERE key = ?",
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
    .bind(previous_best_ms.map(u64::cast_signed))
    .bind(game.key)
    .execute(db)
    .await?;
    Ok(GameResult { finish, previous_best_ms })
}

pub(super) async fn load(db: &mut SqliteConnection, game: i64) -> Result<Option<GameResult>> {
    Ok(sqlx::query_as("SELECT * FROM results WHERE game = ?").bind(game).fetch_optional(db).await?)
}

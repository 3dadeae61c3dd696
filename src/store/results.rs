//! How games ended, and best times.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::{Category, Origin, PlayerId, Result, Store, Timestamp, standings};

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
    /// It is ranked on its day's own table instead.
    Daily,
    /// It is ranked on its challenge's own table instead.
    Challenge,
    /// A daily that was not finished on its day.
    Late,
    /// By the host.
    Struck,
}

impl Unranked {
    /// Whether the game still counts on a table of its own.
    pub fn has_own_table(self) -> bool {
        matches!(self, Self::Daily | Self::Challenge)
    }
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
    /// Whether its time may be set beside other players' times.
    pub is_fair: bool,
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
    /// Whether its moves are still kept.
    pub has_log: bool,
}

impl GameResult {
    pub fn previous_best(&self) -> Option<Duration> {
        self.previous_best_ms.map(Duration::from_millis)
    }

    pub fn is_new_best(&self) -> bool {
        let Finish { ending, time_ms, unranked, .. } = self.finish;
        (ending, unranked) == (Ending::Won, None)
            && self.previous_best_ms.is_none_or(|best| time_ms < best)
    }
}

impl Store {
    pub async fn best_time(&self, player: PlayerId, kind: Category) -> Result<Option<Duration>> {
        let best_ms: Option<u64> = sqlx::query_scalar(
            "SELECT min(time_ms) FROM results
             WHERE player = ? AND level = ? AND no_guess = ? AND ending = 'won' AND unranked IS NULL",
        )
        .bind(player)
        .bind(kind.level.map(<&str>::from))
        .bind(kind.no_guess)
        .fetch_one(&self.readers)
        .await?;
        Ok(best_ms.map(Duration::from_millis))
    }
}

/// Ends a game.
pub(super) async fn insert(
    db: &mut SqliteConnection,
    game: i64,
    finish: Finish,
) -> Result<GameResult> {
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
        standings::add(db, game).await?;
    }
    Ok(result)
}

pub(super) async fn load(db: &mut SqliteConnection, game: i64) -> Result<Option<GameResult>> {
    Ok(sqlx::query_as("SELECT * FROM results WHERE game = ?").bind(game).fetch_optional(db).await?)
}

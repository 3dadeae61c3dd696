//! How a game ended.

use std::time::Duration;

use super::calendar::Timestamp;
use super::eligibility::Unranked;
use super::origin::Origin;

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

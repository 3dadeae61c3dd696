//! How a game ended.

use std::time::Duration;

use super::calendar::{Day, Timestamp};
use super::eligibility::Eligibility;
use super::ids::{RowId, Token};
use super::origin::Origin;
use crate::engine::rules::{Game, Kind, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Won,
    /// Lost to a guess when nothing was provably safe, or that nothing safe could have helped.
    Forced,
    /// Lost while another square was provably safe, or on a square that was provably a mine.
    Mistake,
    /// Lost, with no verdict: the position is too hard, or has yet to be judged.
    Unjudged,
    Abandoned,
    /// Abandoned after only its first click. It ends a streak, but is no game of the history.
    Restarted,
}

/// The figures of a game, as they were when it ended.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    pub origin: Origin,
    pub ending: Ending,
    pub finished_at: Timestamp,
    /// In the site's time zone.
    pub day: Day,
    pub time_ms: u64,
    pub bbbv: u16,
    pub solved_bbbv: u16,
    pub clicks: u32,
    pub used_flags: bool,
    pub used_pause: bool,
    pub eligibility: Eligibility,
}

impl Ending {
    /// That of a game which is over. A loss is judged later.
    pub fn of(game: &Game) -> Self {
        match game.last_turn().map(|turn| turn.outcome) {
            Some(Outcome::Won) => Self::Won,
            Some(Outcome::Abandoned) if game.effort().changes <= 1 => Self::Restarted,
            Some(Outcome::Abandoned) => Self::Abandoned,
            _ => Self::Unjudged,
        }
    }
}

impl Finish {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.time_ms)
    }

    /// Whether this is a race's game that the round's end stopped, through no choice of its player's.
    pub fn is_cut_off(&self) -> bool {
        self.origin == Origin::Race && !self.eligibility.in_totals
    }

    /// Solved 3BV a second, unless no time passed.
    pub fn speed(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| f64::from(self.solved_bbbv) / self.time().as_secs_f64())
    }

    /// How long the whole board would have taken at this speed, if it was not cleared.
    pub fn estimated_time(&self) -> Option<Duration> {
        let whole = self.time().checked_mul(self.bbbv.into())?.checked_div(self.solved_bbbv.into());
        whole.filter(|_| self.solved_bbbv < self.bbbv && self.time_ms > 0)
    }

    /// Solved 3BV for each hundred clicks. Chords can take it over 100.
    pub fn efficiency(&self) -> f64 {
        100.0 * f64::from(self.solved_bbbv) / f64::from(self.clicks.max(1))
    }
}

/// A finished game.
#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    pub row_id: RowId,
    pub id: Token,
    pub kind: Kind,
    pub finish: Finish,
    /// The player's record for this kind of game, just before this one ended.
    pub previous_best: Option<Duration>,
    /// Whether its moves are still kept.
    pub has_log: bool,
}

impl GameResult {
    pub fn is_new_best(&self) -> bool {
        self.finish.ending == Ending::Won
            && self.finish.eligibility.for_personal_best
            && self.finish.origin != Origin::Recorded
            && self.previous_best.is_none_or(|best| self.finish.time() < best)
    }
}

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
    /// Lost to an unavoidable guess: no square was provably safe, or opening the safe ones could not have helped.
    Forced,
    /// Lost while another square was provably safe, or on a square that was provably a mine.
    Mistake,
    /// Lost, but the solver has not decided whether the loss was avoidable: it has yet to run, or found it too hard.
    Unjudged,
    Abandoned,
    /// Abandoned after only the first click. This ends a win streak, but the game is not listed in the history.
    Restarted,
}

/// A game's outcome and statistics, such as its time and clicks, as they were when it ended.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    pub origin: Origin,
    pub ending: Ending,
    pub finished_at: Timestamp,
    /// The date on which the game ended, in the site's time zone.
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
    /// Returns how a finished game ended. Every loss is `Unjudged` until the solver decides whether it was avoidable.
    pub fn of(game: &Game) -> Self {
        match game.last_turn().map(|turn| turn.outcome) {
            Some(Outcome::Won) => Self::Won,
            Some(Outcome::Abandoned) if game.effort().changes <= 1 => Self::Restarted,
            Some(Outcome::Abandoned) => Self::Abandoned,
            _ => Self::Unjudged,
        }
    }

    /// Whether the game was lost by opening a mine.
    pub fn is_on_mine(self) -> bool {
        matches!(self, Self::Forced | Self::Mistake | Self::Unjudged)
    }
}

impl Finish {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.time_ms)
    }

    /// Whether the game was in a race, and was stopped by the round's end and not by its player.
    pub fn is_cut_off(&self) -> bool {
        self.origin == Origin::Race && !self.eligibility.in_totals
    }

    /// Returns a game's speed, as the 3BV that it solved per second, or `None` if no time passed.
    pub fn speed(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| f64::from(self.solved_bbbv) / self.time().as_secs_f64())
    }

    /// Estimates how long an uncleared board would have taken at the player's 3BV per second. `None` if it was cleared.
    pub fn estimated_time(&self) -> Option<Duration> {
        let whole = self.time().checked_mul(self.bbbv.into())?.checked_div(self.solved_bbbv.into());
        whole.filter(|_| self.solved_bbbv < self.bbbv && self.time_ms > 0)
    }

    /// Returns a game's click efficiency: the 3BV that it solved per hundred clicks. Chords can take it over 100.
    pub fn efficiency(&self) -> f64 {
        100.0 * f64::from(self.solved_bbbv) / f64::from(self.clicks.max(1))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct GameResult {
    pub row_id: RowId,
    pub id: Token,
    pub kind: Kind,
    pub finish: Finish,
    /// The player's best time at this level and variant, just before this game ended.
    pub previous_best: Option<Duration>,
    /// Whether the game's moves are still stored. Those of old games that were not won are deleted.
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

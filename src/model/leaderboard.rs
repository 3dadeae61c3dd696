//! The leaderboards, and the scores that a win gets on them.

use strum::{Display, EnumString};

use super::calendar::Day;
use super::ids::RowId;
use super::result::{Ending, Finish, GameResult};
use crate::engine::rules::{Level, Variant};

/// For how many different days or weeks a player's best score is kept on a daily or weekly leaderboard. Keeping several
/// stops a win dated by a wrong clock from replacing the current score.
const PERIODS_KEPT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Today,
    Week,
    All,
}

impl Period {
    pub const ALL: [Self; 3] = [Self::Today, Self::Week, Self::All];

    /// Returns the first day of the leaderboard period (a day, a week or all time) that contains `day`.
    pub fn first_day(self, day: Day) -> Day {
        match self {
            Self::Today => day,
            Self::Week => day.monday(),
            Self::All => Day::FIRST,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    Time,
    Efficiency,
}

impl Measure {
    pub const ALL: [Self; 2] = [Self::Time, Self::Efficiency];

    /// Returns the number by which a leaderboard sorts a win: its time, or its negated efficiency. Lower is better.
    #[expect(clippy::cast_precision_loss, reason = "no game lasts 2^53 milliseconds")]
    fn score(self, win: &Finish) -> f64 {
        match self {
            Self::Time => win.time_ms as f64,
            Self::Efficiency => -f64::from(win.bbbv) / f64::from(win.clicks),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub level: Level,
    pub variant: Variant,
    pub period: Period,
    pub measure: Measure,
    /// Whether the leaderboard leaves out games in which a flag was placed.
    pub no_flags: bool,
}

impl Leaderboard {
    /// Returns the default leaderboard of a level and variant: the fastest wins of all time.
    pub fn main(level: Level, variant: Variant) -> Self {
        Self { level, variant, period: Period::All, measure: Measure::Time, no_flags: false }
    }
}

/// One win's entry on one leaderboard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub leaderboard: Leaderboard,
    /// The first day of the leaderboard's period: the day of the win, that week's Monday, or `Day::FIRST` for all time.
    pub since: Day,
    /// The number by which a leaderboard sorts this win: its time in ms, or its negated 3BV per click. Lower is better.
    pub value: f64,
    pub time_ms: u64,
    pub game: RowId,
}

impl Score {
    /// Returns the game's score on each leaderboard that it qualifies for.
    pub fn all_of(&GameResult { row_id: game, kind, finish, .. }: &GameResult) -> Vec<Self> {
        let counts = finish.ending == Ending::Won && finish.eligibility.for_leaderboard;
        let Some(level) = kind.level.filter(|_| counts) else { return Vec::new() };
        let flag_rules: &[bool] = if finish.used_flags { &[false] } else { &[false, true] };
        let mut scores = Vec::new();
        for period in Period::ALL {
            for measure in Measure::ALL {
                scores.extend(flag_rules.iter().map(|&no_flags| Self {
                    leaderboard: Leaderboard {
                        level,
                        variant: kind.variant,
                        period,
                        measure,
                        no_flags,
                    },
                    since: period.first_day(finish.day),
                    value: measure.score(&finish),
                    time_ms: finish.time_ms,
                    game,
                }));
            }
        }
        scores
    }

    /// Adds this score to a player's `best` leaderboard scores, unless one for its leaderboard and period is better.
    pub fn improve(self, best: &mut Vec<Self>) {
        let order = |score: Self| (score.value, score.time_ms, score.game);
        let rivals = || (0..best.len()).filter(|&at| best[at].leaderboard == self.leaderboard);
        let same_period = rivals().find(|&at| best[at].since == self.since);
        let oldest = rivals().min_by_key(|&at| best[at].since);
        match (same_period, oldest.filter(|_| rivals().count() >= PERIODS_KEPT)) {
            (Some(at), _) if order(best[at]) <= order(self) => {}
            (Some(at), _) | (None, Some(at)) => best[at] = self,
            (None, None) => best.push(self),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::testing::expert_win;

    #[test]
    fn a_win_with_flags_is_on_half_of_its_levels_leaderboards_and_a_loss_on_none() {
        let count = |change: fn(&mut Finish)| {
            let mut game = expert_win("2030-01-02", 100);
            change(&mut game.finish);
            Score::all_of(&game).len()
        };
        assert_eq!(count(|_| {}), 12);
        assert_eq!(count(|finish| finish.used_flags = true), 6);
        assert_eq!(count(|finish| finish.ending = Ending::Forced), 0);
    }

    #[test]
    fn a_slower_win_replaces_only_the_scores_of_periods_that_have_ended() {
        let mut best = Vec::new();
        let mut improved_periods = |day, seconds| {
            let before = best.clone();
            for score in Score::all_of(&expert_win(day, seconds)) {
                score.improve(&mut best);
            }
            let improved = best.iter().filter(|score| !before.contains(score));
            let mut periods: Vec<Period> = improved.map(|score| score.leaderboard.period).collect();
            periods.sort_by_key(|&period| period as u8);
            periods.dedup();
            periods
        };
        assert_eq!(improved_periods("2030-01-05", 100), Period::ALL);
        assert_eq!(improved_periods("2030-01-05", 200), []);
        assert_eq!(improved_periods("2030-01-06", 200), [Period::Today]);
        assert_eq!(improved_periods("2030-01-07", 200), [Period::Today, Period::Week]);
        assert_eq!(improved_periods("2099-01-01", 200), [Period::Today, Period::Week]);
        assert_eq!(improved_periods("2030-01-07", 150), [Period::Today, Period::Week]);
    }
}

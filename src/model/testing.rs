//! Sample games for the model's tests.

use std::time::Duration;

use super::calendar::{Day, Moment, Timestamp, Uptime};
use super::eligibility::{Circumstances, Eligibility};
use super::ids::{PlayerId, RowId, Token};
use super::origin::Origin;
use super::result::{Ending, Finish, GameResult};
use super::round::{Racer, Round};
use super::round_setup::RoundSetup;
use super::run::{Run, RunOutcome};
use super::stopwatch::Stopwatch;
use crate::engine::rules::{Board, Effort, Kind, Level, Variant};

impl Moment {
    /// Returns a moment at which both the system clock and the uptime show `second`.
    pub fn at_second(second: i64) -> Self {
        let at = Timestamp(1000 * second);
        let uptime = Uptime { run: 0, ms: at.0 };
        Self { at, uptime, day: at.utc_day(), since_midnight: Duration::ZERO }
    }
}

/// Returns an Expert win without flags, which qualifies for personal bests and leaderboards.
pub fn expert_win(day: &str, seconds: u64) -> GameResult {
    let day: Day = day.parse().unwrap();
    GameResult {
        row_id: RowId(1),
        id: Token::parse("0123456789abcdef").unwrap(),
        kind: Kind::standard(Level::Expert),
        finish: Finish {
            origin: Origin::Dealt,
            ending: Ending::Won,
            finished_at: day.start(),
            day,
            time_ms: 1000 * seconds,
            bbbv: 150,
            solved_bbbv: 150,
            clicks: 200,
            used_flags: false,
            used_pause: false,
            eligibility: Eligibility::of(Circumstances {
                variant: Variant::Classic,
                level: Some(Level::Expert),
                origin: Origin::Dealt,
                effort: Effort::default(),
                is_late: false,
                is_untimed: false,
                end: None,
            }),
        },
        previous_best: None,
        has_log: true,
    }
}

/// Returns an open round that began at second 0. Each of `racers` is an outcome and a number of squares cleared, up to
/// two, at one a second. Player ids count from 0.
pub fn round(racers: &[(Option<RunOutcome>, u16)]) -> Round {
    let racer = |(number, &(outcome, cleared)): (i64, &(Option<RunOutcome>, u16))| Racer {
        row_id: RowId(number),
        player: Some(PlayerId(number)),
        game: None,
        name: None,
        run: Run {
            outcome,
            cleared,
            to_clear: 2,
            time: Duration::from_secs(cleared.into()),
            board: outcome.is_none().then(|| Board::covered(Level::Beginner.size()).into()),
            ..Run::default()
        },
        had_late_moves: false,
        award: None,
    };
    Round {
        number: 1,
        setup: RoundSetup::default(),
        stopwatch: Stopwatch::showing(Duration::ZERO, Moment::at_second(0)),
        is_open: true,
        racers: (0..).zip(racers).map(racer).collect(),
    }
}

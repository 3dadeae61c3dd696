//! Times a game correctly, whatever happens to the machine's clocks.
//!
//! Neither clock is enough alone. The system clock can be set. The uptime cannot, but it restarts at a reboot, and it
//! stops while a virtual machine is suspended. So a time is certain only if the two clocks agree, or if the only
//! explanation for their difference is that the system clock was set back.

use std::time::Duration;

use super::calendar::{Moment, Timestamp, Uptime};
use crate::engine::rules::{Game, Status};

/// The largest gap between the elapsed times by the system clock and by the machine's uptime that counts as agreeing.
const TOLERANCE_MS: u64 = 500;

/// The moment that a game or a round began, by both the system clock and the uptime.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopwatch {
    pub started_at: Timestamp,
    /// The machine's uptime when the stopwatch started, or `None` if it was not stored.
    pub started_uptime: Option<Uptime>,
}

/// The elapsed time that a stopwatch shows, and whether that time can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The milliseconds since a stopwatch started. They are negative before it starts, as during a race's countdown.
    pub ms: i64,
    /// Whether the elapsed time is known to be right. After a fault in the server's clock it is only an estimate.
    pub is_certain: bool,
}

impl Reading {
    /// Returns the time since the stopwatch started, or zero if it has not started yet.
    pub fn elapsed(self) -> Duration {
        Duration::from_millis(self.ms.try_into().unwrap_or(0))
    }
}

impl Stopwatch {
    /// Returns a stopwatch that shows `elapsed` at the moment `now`.
    pub fn showing(elapsed: Duration, now: Moment) -> Self {
        Self::starting_at(now.at.minus(elapsed), now)
    }

    /// Returns a stopwatch that starts when the system clock reaches `started_at`.
    pub fn starting_at(started_at: Timestamp, now: Moment) -> Self {
        let ms = now.uptime.ms + (started_at.0 - now.at.0);
        Self { started_at, started_uptime: Some(Uptime { ms, ..now.uptime }) }
    }

    pub fn read(self, now: Moment) -> Reading {
        let by_system_clock = now.at.0.saturating_sub(self.started_at.0);
        let Some(start) = self.started_uptime else {
            return Reading { ms: by_system_clock, is_certain: true };
        };
        let by_uptime = now.uptime.ms.saturating_sub(start.ms);
        let clocks_agree = by_system_clock.abs_diff(by_uptime) <= TOLERANCE_MS;
        // The uptime can be trusted while one server process runs, because a reboot would have ended that process.
        // Sleep can only put the system clock ahead of the uptime, so a system clock that is behind was set back.
        let was_set_back = start.run == now.uptime.run && by_system_clock < by_uptime;
        if clocks_agree || was_set_back {
            Reading { ms: by_uptime, is_certain: true }
        } else {
            Reading { ms: by_system_clock.max(by_uptime), is_certain: false }
        }
    }
}

/// A game's timer, and whether a fault in the server's clock has made the game's time unreliable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub stopwatch: Stopwatch,
    /// Whether a clock fault made the game's time unknowable, so that the game sets no record.
    pub is_untimed: bool,
}

impl Timing {
    /// Checks a game's timer against the server's clocks. After a clock fault, returns it reset to the best estimate of
    /// the elapsed time, and marks the game's time as unreliable unless the game is paused.
    #[must_use]
    pub fn checked(self, game: &Game, now: Moment) -> Self {
        let (reading, last_move_at) = (self.stopwatch.read(now), game.last_move_at());
        let is_certain = reading.is_certain && reading.elapsed() >= last_move_at;
        if is_certain {
            return self;
        }
        Self {
            stopwatch: Stopwatch::showing(reading.elapsed().max(last_move_at), now),
            // A pause does not count towards a game's time, so a clock fault during a pause does no harm.
            is_untimed: self.is_untimed || game.status() != Status::Paused,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_certain_only_where_the_clocks_can_prove_it() {
        let watch = Stopwatch::showing(Duration::ZERO, Moment::at_second(1000));
        for (what, system_clock, uptime, run, seconds, is_certain) in [
            ("nothing happened", 1010, 1010, 0, 10, true),
            ("the server restarted", 1010, 1010, 1, 10, true),
            ("the clock was set back", 400, 1010, 0, 10, true),
            ("the machine slept", 9000, 1010, 0, 8000, false),
            ("the machine rebooted", 1100, 30, 1, 100, false),
            ("the clock went back across a restart", 1008, 1010, 1, 10, false),
        ] {
            let uptime = Uptime { run, ms: 1000 * uptime };
            let now = Moment { uptime, ..Moment::at_second(system_clock) };
            assert_eq!(watch.read(now), Reading { ms: 1000 * seconds, is_certain }, "{what}");
        }
    }
}

//! Points in time, and the days that they fall on.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;

const MS_PER_DAY: i64 = 24 * 60 * 60 * 1000;

/// Milliseconds since the Unix epoch. This is wall-clock time, because a game's timer outlives the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

impl Timestamp {
    /// Returns the time since `earlier`, or zero if the system clock has been set back to before `earlier`.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    pub fn minus(self, time: Duration) -> Self {
        Self(self.0.saturating_sub(time.as_millis().try_into().unwrap_or(i64::MAX)))
    }

    pub fn plus(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis().try_into().unwrap_or(i64::MAX)))
    }

    pub fn instant(self) -> jiff::Timestamp {
        jiff::Timestamp::from_millisecond(self.0).unwrap_or_default()
    }

    fn in_utc(self) -> DateTime {
        Offset::UTC.to_datetime(self.instant())
    }

    pub fn utc_day(self) -> Day {
        Day(self.0.div_euclid(MS_PER_DAY))
    }
}

/// Formats the time in UTC as `2026-12-25 08:30:00`, which spreadsheets read as a date.
impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_utc().strftime("%F %T").fmt(f)
    }
}

/// The current time, read from both the system clock and the machine's uptime.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// The time on the system clock, which can be set forwards or back.
    pub at: Timestamp,
    pub uptime: Uptime,
    /// The current date in the site's time zone.
    pub day: Day,
    pub since_midnight: Duration,
}

/// How long the machine has been up. Unlike the system clock, the uptime cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Uptime {
    /// A random id of the server process that read the uptime. Two readings with one id have no reboot between them.
    pub run: i64,
    pub ms: i64,
}

/// A date, as the number of days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i64);

impl Day {
    pub const FIRST: Self = Self(0);

    /// Returns the midnight in UTC at which this day begins.
    pub fn start(self) -> Timestamp {
        Timestamp(self.0.saturating_mul(MS_PER_DAY))
    }

    pub fn plus(self, days: i64) -> Self {
        Self(self.0 + days)
    }

    pub fn date(self) -> Date {
        self.start().in_utc().date()
    }

    pub fn monday(self) -> Self {
        self.plus(-i64::from(self.date().weekday().to_monday_zero_offset()))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

impl FromStr for Day {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(Self(text.parse::<Date>()?.duration_since(Self::FIRST.date()).as_hours() / 24))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_turns_at_midnight_utc_and_a_week_on_monday() {
        let sunday: Day = "2024-03-03".parse().unwrap();
        let last_moment = Timestamp(sunday.plus(1).start().0 - 1);
        assert_eq!(last_moment.to_string(), "2024-03-03 23:59:59");
        assert_eq!(last_moment.utc_day(), sunday);
        assert_eq!(sunday.monday().to_string(), "2024-02-26");
        assert_eq!(sunday.plus(1).monday(), sunday.plus(1));
    }
}

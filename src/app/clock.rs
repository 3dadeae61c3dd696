//! The clock. It is injected into the services, so that tests can move it.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::engine::recording;
use crate::model::{Day, Moment, Timestamp, Uptime};

/// The earliest plausible date of a recording: the start of 2000. An earlier date means that no clock was set.
const FIRST_RECORDING: Timestamp = Timestamp(946_684_800_000);

/// The milliseconds that a test adds to the clock, as `(added to the system time, added to the uptime)`.
pub type Offsets = (i64, i64);

#[derive(Clone)]
pub struct Clock {
    zone: TimeZone,
    offsets: Arc<dyn Fn() -> Offsets + Send + Sync>,
    /// A random id of this server process. A stored time with a different id was recorded before a restart.
    run: i64,
}

impl Clock {
    pub fn new(zone: TimeZone, offsets: impl Fn() -> Offsets + Send + Sync + 'static) -> Self {
        Self { zone, offsets: Arc::new(offsets), run: rand::random() }
    }

    pub fn now(&self) -> Timestamp {
        Timestamp(system_ms() + (self.offsets)().0)
    }

    pub fn today(&self) -> Day {
        self.day_of(self.now())
    }

    pub fn moment(&self) -> Moment {
        let (wall, passed) = (self.offsets)();
        let at = Timestamp(system_ms() + wall);
        let uptime = Uptime { run: self.run, ms: milliseconds(uptime()) + passed };
        let day = self.day_of(at);
        Moment { at, uptime, day, since_midnight: at.since(self.start_of(day)) }
    }

    /// Returns the midnight that begins `day` in the site's zone, or the day's first moment if summer time skips it.
    pub fn start_of(&self, day: Day) -> Timestamp {
        let start = self.zone.to_timestamp(day.date().into());
        start.map_or(day.start(), |start| Timestamp(start.as_millisecond()))
    }

    /// Returns the current abbreviation of the site's time zone, such as `PST` or `UTC+03`.
    pub fn zone_name(&self) -> String {
        let offset = self.zone.to_offset_info(self.now().instant());
        match offset.abbreviation() {
            hours if hours.starts_with(['+', '-']) => format!("UTC{hours}"),
            name => name.to_owned(),
        }
    }

    pub fn day_of(&self, at: Timestamp) -> Day {
        let ahead = self.zone.to_offset(at.instant()).seconds();
        Timestamp(at.0 + 1000 * i64::from(ahead)).utc_day()
    }

    /// Formats `at` as a time of day in the site's zone, such as `08:30`.
    pub fn time_of_day(&self, at: Timestamp) -> String {
        self.zone.to_datetime(at.instant()).strftime("%H:%M").to_string()
    }

    /// Converts a recording's date to a timestamp, taking a date with no zone to be in the site's zone. Returns `None`
    /// if the date is invalid, before 2000, or after tomorrow.
    pub fn place(&self, date: recording::Date) -> Option<Timestamp> {
        let at = match date {
            recording::Date::Unix(ms) => Timestamp(ms),
            recording::Date::Local(year, rest) => {
                let [month, day, hour, minute, second] = rest.map(u8::cast_signed);
                let local = DateTime::new(year.cast_signed(), month, day, hour, minute, second, 0);
                Timestamp(self.zone.to_timestamp(local.ok()?).ok()?.as_millisecond())
            }
        };
        (FIRST_RECORDING..self.start_of(self.today().plus(2))).contains(&at).then_some(at)
    }
}

fn system_ms() -> i64 {
    milliseconds(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
}

/// Returns the time since the machine started, including any time asleep.
#[cfg(unix)]
fn uptime() -> Duration {
    use rustix::time::{ClockId, clock_gettime};

    // Linux leaves sleep out of its monotonic clock, and macOS does not.
    #[cfg(target_os = "linux")]
    let time = clock_gettime(ClockId::Boottime);
    #[cfg(not(target_os = "linux"))]
    let time = clock_gettime(ClockId::Monotonic);
    time.try_into().unwrap_or_default()
}

/// Returns the time since the server started. On these platforms a restart therefore counts as a reboot.
#[cfg(not(unix))]
fn uptime() -> Duration {
    use std::sync::LazyLock;
    use std::time::Instant;

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

fn milliseconds(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_is_as_long_as_its_zone_says() {
        for (zone, day, start, hours) in [
            ("America/Los_Angeles", "2030-03-10", "2030-03-10 08:00:00", 23),
            ("Asia/Kathmandu", "2030-01-02", "2030-01-01 18:15:00", 24),
            // Havana's clocks skip this midnight.
            ("America/Havana", "2024-03-10", "2024-03-10 05:00:00", 23),
        ] {
            let clock = Clock::new(TimeZone::get(zone).unwrap(), || (0, 0));
            let day: Day = day.parse().unwrap();
            let (first, next) = (clock.start_of(day), clock.start_of(day.plus(1)));
            assert_eq!(
                (&*first.to_string(), next.since(first)),
                (start, Duration::from_hours(hours))
            );
            assert_eq!((clock.day_of(first), clock.day_of(Timestamp(next.0 - 1))), (day, day));
        }
    }
}

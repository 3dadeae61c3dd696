use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;
use time::format_description::well_known::Iso8601;
use time::{PrimitiveDateTime, UtcDateTime};

/// A Wednesday at noon, so that no test meets the end of a day or a week by chance.
const START: &str = "2030-01-02T12:00";

/// A server's clock. It runs like any other, and a test can move it.
pub struct Clock(TempDir);

impl Clock {
    pub fn new() -> Self {
        let clock = Self(TempDir::new().unwrap());
        clock.set(START);
        clock
    }

    /// The server reads its offset from the system's time here.
    pub fn file(&self) -> PathBuf {
        self.0.path().join("offset")
    }

    /// Sets the system's clock, with no time passing. Takes one in UTC, such as `2030-01-02T23:50`.
    pub fn set(&self, time: &str) {
        let time = PrimitiveDateTime::parse(time, &Iso8601::DEFAULT).unwrap().as_utc();
        // Rounded up, so that midnight is not the day before.
        self.write((time - UtcDateTime::now()).whole_milliseconds() + 2, self.read().1);
    }

    pub fn advance(&self, seconds: u32) {
        let ((wall, passed), more) = (self.read(), 1000 * i128::from(seconds));
        self.write(wall + more, passed + more);
    }

    /// Moves the system's clock alone. Forward, that is also how a suspended machine finds it.
    pub fn step(&self, seconds: i32) {
        let (wall, passed) = self.read();
        self.write(wall + 1000 * i128::from(seconds), passed);
    }

    /// Sets the machine's uptime back, as a reboot does.
    pub fn reboot(&self) {
        let (wall, passed) = self.read();
        self.write(wall, passed - 60_000);
    }

    fn read(&self) -> (i128, i128) {
        let text = fs::read_to_string(self.file()).unwrap_or("0 0".into());
        let (wall, passed) = text.split_once(' ').unwrap();
        (wall.parse().unwrap(), passed.parse().unwrap())
    }

    /// By renaming, so that the server never reads half of it.
    fn write(&self, wall: i128, passed: i128) {
        let next = self.0.path().join("next");
        fs::write(&next, format!("{wall} {passed}")).unwrap();
        fs::rename(next, self.file()).unwrap();
    }
}

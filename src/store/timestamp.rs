//! Moments as the database keeps them.

use std::time::{Duration, SystemTime};

/// Milliseconds since 1970. It is wall time, because a game's clock outlives the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct Timestamp(i64);

impl Timestamp {
    /// The time since `earlier`, or zero if the system clock has been set back past it.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

impl From<SystemTime> for Timestamp {
    fn from(time: SystemTime) -> Self {
        let since_1970 = time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Self(super::integer(since_1970.as_millis()))
    }
}

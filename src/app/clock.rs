//! The time. It is handed to the application, so that a test can move it.

use std::sync::Arc;
use std::time::SystemTime;

use crate::model::{Day, Timestamp};

#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Timestamp + Send + Sync>);

impl Clock {
    pub fn new(now: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    pub fn system() -> Self {
        Self::new(|| {
            let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
            Timestamp(since_1970.as_millis().try_into().unwrap_or(i64::MAX))
        })
    }

    pub fn now(&self) -> Timestamp {
        self.0()
    }

    pub fn today(&self) -> Day {
        self.now().day()
    }
}

//! The time.

use std::time::SystemTime;

use crate::model::{Day, Timestamp};

pub fn today() -> Day {
    now().day()
}

pub fn now() -> Timestamp {
    SystemTime::now().into()
}

//! Formats numbers that stand alone, as in a table cell. A missing value is shown as a placeholder.

use std::time::Duration;

use super::message::{Argument, Message, message};

pub fn seconds(time: Option<Duration>) -> Message {
    time.map_or_else(nothing, |number| message!("figure-number", number))
}

/// Formats a solving speed, in 3BV (the minimum clicks to clear a board) per second, to two decimal places.
pub fn speed(speed: Option<f64>) -> Message {
    speed.map_or_else(nothing, |speed| {
        message!("figure-number", number = Argument::decimal(speed, 2))
    })
}

pub fn percent(percent: Option<f64>) -> Message {
    percent.map_or_else(nothing, |percent| {
        message!("figure-percent", percent = Argument::decimal(percent, 0))
    })
}

pub fn count(number: u32) -> Message {
    message!("figure-number", number)
}

fn nothing() -> Message {
    message!("figure-none")
}

//! Messages about daily boards and challenges.

use std::time::Duration;

use super::message::{Message, message};
use crate::model::{Day, Maker};

/// Returns a sentence on when the next daily boards come. `zone` names the site's time zone.
pub fn next_daily(wait: Duration, zone: &str) -> Message {
    match wait.as_secs().div_ceil(60) {
        minutes @ ..=90 => message!("daily-next-minutes", minutes, zone),
        minutes => message!("daily-next-hours", hours = (minutes + 30) / 60, zone),
    }
}

/// Returns a sentence on who made a challenge, and `when`: a day and a time of day. It gives the maker's name only if
/// the site `shows_names`.
pub fn made_by(maker: &Maker, when: Option<(Day, String)>, shows_names: bool) -> Message {
    let name = maker.name.as_deref().filter(|_| shows_names);
    let who = match name {
        _ if maker.is_viewer => "you",
        Some(_) => "named",
        None => "other",
    };
    let name = name.unwrap_or_default();
    match when {
        Some((day, time)) => message!("challenge-made-on-html", who, name, day, time),
        None => message!("challenge-made-html", who, name),
    }
}

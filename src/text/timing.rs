//! Messages about where a game's time went.

use super::message::{Argument, Message, message};
use crate::engine::coach::{Finding, Habits};
use crate::engine::rules::Part;

/// The smallest change from a player's earlier wins that is worth a sentence, in seconds.
const MIN_CHANGE: f64 = 0.05;

pub fn name(part: Part) -> Message {
    message!("part-name", part = key(part))
}

pub fn meaning(part: Part) -> Message {
    message!("part-meaning", part = key(part))
}

/// Returns the name of a part as catalogues and style sheets write it, such as `one-number`.
pub fn key(part: Part) -> String {
    part.to_string().replace('_', "-")
}

/// Formats a number of seconds to a tenth.
pub fn seconds(seconds: f64) -> Message {
    message!("figure-seconds", seconds = Argument::decimal(seconds, 1))
}

/// Returns a headline that says what to work on, or why that cannot be said.
pub fn headline(habits: &Habits) -> Message {
    match habits.finding {
        Finding::WorkOn(part) => message!("habits-work-on", name = name(part)),
        Finding::NothingStandsOut => message!("habits-nothing-stands-out"),
        Finding::NeedsMore(more) => message!("habits-needs-more", more),
        Finding::NoNorm => message!("habits-own-games"),
    }
}

/// Returns the sentences under the headline: the seconds at stake and what to try, or what has changed.
pub fn findings(habits: &Habits) -> Vec<Message> {
    let (wins, excess) = (habits.wins, |part| Argument::decimal(habits.excess(part).abs(), 1));
    match habits.finding {
        Finding::WorkOn(part) => {
            vec![
                message!("habits-at-stake", wins, seconds = excess(part)),
                message!("part-advice", part = key(part)),
            ]
        }
        Finding::NothingStandsOut => vec![message!("habits-like-others", wins)],
        Finding::NeedsMore(_) | Finding::NoNorm => {
            let mut parts = Part::ALL;
            parts.sort_by(|&a, &b| habits.excess(a).total_cmp(&habits.excess(b)));
            let [fell, .., rose] = parts;
            let change = |part, has_risen: bool| {
                message!("habits-change", name = name(part), has_risen, seconds = excess(part))
            };
            let improvement = (habits.excess(fell) < -MIN_CHANGE).then(|| change(fell, false));
            improvement
                .into_iter()
                .chain((habits.excess(rose) > MIN_CHANGE).then(|| change(rose, true)))
                .collect()
        }
    }
}

/// Returns the headings of a table's two columns of times: the recent wins, and what they are compared with.
pub fn columns(habits: &Habits) -> [Message; 2] {
    [
        message!("habits-recent", wins = habits.wins),
        message!("habits-reference", has_norm = habits.has_norm()),
    ]
}

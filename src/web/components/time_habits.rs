//! The part of the statistics that says where a player's time goes, and what to work on.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::TimeReport;
use crate::engine::coach::{Finding, Habits};
use crate::engine::rules::{ByPart, Part};
use crate::text::{Message, message, timing};
use crate::web::{Links, filters, paths};

/// The size of the small chart of one part over time.
const TREND_WIDTH: f64 = 100.0;
const TREND_HEIGHT: f64 = 24.0;

#[derive(Template)]
#[template(path = "components/time_habits.html")]
pub struct TimeHabits<'a> {
    links: &'a Links,
    report: &'a TimeReport,
}

impl<'a> TimeHabits<'a> {
    pub fn of(links: &'a Links, report: &'a TimeReport) -> Self {
        Self { links, report }
    }

    /// Returns the moments from the player's own games, each as the URL of its place in a review and a label.
    fn examples(&self, habits: &Habits) -> Vec<(String, Message)> {
        let links = habits.examples.iter().map(|&(index, delay)| {
            let (id, day) = self.report.wins[index];
            let address =
                self.links.with_query(paths::Review { id }, vec![("step", delay.step.to_string())]);
            (address, message!("habits-example", day, number = delay.step, seconds = delay.time))
        });
        links.collect()
    }
}

impl HtmlSafe for TimeHabits<'_> {}

/// Returns the points of the line that shows one part over time. Every part has the same scale, so they can be compared.
fn trend(habits: &Habits, part: Part) -> String {
    let highest = habits.trend.iter().flat_map(|run| run.0).fold(f64::MIN_POSITIVE, f64::max);
    let runs: Vec<(f64, f64)> =
        (0..).map(f64::from).zip(habits.trend.iter().map(|run| run[part])).collect();
    let last = runs.last().map_or(1.0, |&(index, _)| index.max(1.0));
    let point = |&(index, seconds): &(f64, f64)| {
        format!("{:.0},{:.1}", TREND_WIDTH * index / last, TREND_HEIGHT * (1.0 - seconds / highest))
    };
    runs.iter().map(point).collect::<Vec<_>>().join(" ")
}

fn seconds_of(times: &ByPart<f64>, part: Part) -> Message {
    timing::seconds(times[part])
}

//! Every racer's progress over a round, drawn as SVG. The table beside it has the same colours.

use std::time::Duration;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::model::{Round, Run};
use crate::text::{figures, message, names};
use crate::web::filters;

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 200.0;

#[derive(Template)]
#[template(path = "components/race_chart.html")]
pub struct RaceChart<'a>(pub &'a Round);

impl RaceChart<'_> {
    fn length(&self) -> Duration {
        self.0.runs().map(|run| run.time).max().unwrap_or_default()
    }

    fn points(&self, run: &Run) -> String {
        let length = self.length().as_secs_f64().max(0.001);
        let ends = [(Duration::ZERO, 0), (run.time, run.percent())];
        let points =
            [&ends[..1], &run.timeline, &ends[1..]].concat().into_iter().map(|(time, percent)| {
                let share = f64::from(percent) / 100.0;
                format!("{:.0},{:.0}", WIDTH * time.as_secs_f64() / length, HEIGHT * (1.0 - share))
            });
        points.collect::<Vec<_>>().join(" ")
    }
}

impl HtmlSafe for RaceChart<'_> {}

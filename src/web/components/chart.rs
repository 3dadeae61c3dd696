//! A small line chart, drawn as SVG. The page around it gives the same facts as text.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::text::Message;
use crate::web::filters;

const WIDTH: f64 = 600.0;
const HEIGHT: f64 = 130.0;
/// The most points drawn in a chart's line. A longer line is sampled, as its points would be under a pixel apart.
const MAX_POINTS: usize = 1200;

#[derive(Template)]
#[template(path = "components/chart.html")]
pub struct Chart {
    /// The points of the line as `(x, y)`, from left to right. Neither coordinate is ever negative.
    pub line: Vec<(f64, f64)>,
    pub dots: Vec<Dot>,
    /// The maximum of the chart's y axis, and its label.
    pub top: (f64, Message),
    /// The labels of the left and right ends of the x axis.
    pub ends: [Message; 2],
}

/// A marker on a line chart that links to another page.
pub struct Dot {
    pub at: (f64, f64),
    pub class: &'static str,
    pub link: String,
    pub title: Message,
}

impl Chart {
    fn place(&self, (x, y): (f64, f64)) -> String {
        let share = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.5 };
        let right = self.line.last().map_or(0.0, |&(x, _)| x);
        format!("{:.1},{:.1}", WIDTH * share(x, right), HEIGHT * (1.0 - share(y, self.top.0)))
    }

    fn points(&self) -> String {
        let some =
            self.line.iter().step_by(self.line.len() / MAX_POINTS + 1).chain(self.line.last());
        some.map(|&point| self.place(point)).collect::<Vec<_>>().join(" ")
    }
}

impl HtmlSafe for Chart {}

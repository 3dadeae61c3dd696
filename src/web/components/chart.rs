//! A small line chart, drawn as SVG. The page around it gives the same facts as text.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::text::Message;
use crate::web::filters;

/// The most points drawn in a chart's line. A longer line is sampled, as its points would be under a pixel apart.
const MAX_POINTS: usize = 1200;

#[derive(Template)]
#[template(path = "components/chart.html")]
pub struct Chart {
    /// The width and the height of the plot, in units that are about a pixel each on the page.
    pub size: (f64, f64),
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
    /// The number on the marker, by which a list beside the chart refers to it.
    pub number: Option<usize>,
    pub link: String,
    pub title: Message,
}

impl Chart {
    fn place(&self, (x, y): (f64, f64)) -> String {
        let share = |part: f64, whole: f64| if whole > 0.0 { part / whole } else { 0.5 };
        let right = self.line.last().map_or(0.0, |&(x, _)| x);
        format!(
            "{:.1},{:.1}",
            self.size.0 * share(x, right),
            self.size.1 * (1.0 - share(y, self.top.0))
        )
    }

    fn points(&self) -> String {
        let some =
            self.line.iter().step_by(self.line.len() / MAX_POINTS + 1).chain(self.line.last());
        some.map(|&point| self.place(point)).collect::<Vec<_>>().join(" ")
    }
}

impl HtmlSafe for Chart {}

//! The statistics page.

use std::time::Duration;

use askama::Template;
use axum::extract::Query;
use axum::response::Html;

use crate::app::{Detail, Statistics, Summary};
use crate::model::{Category, Finish, GameResult, Origin};
use crate::rules::counted;
use crate::web::components::{Chart, Dot, Frame};
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::render::render;
use crate::web::visitor::Visitor;
use crate::web::wording::{self, NOTHING, Seconds, seconds};
use crate::web::{paths, result_text};

#[derive(Template)]
#[template(path = "pages/stats.html")]
pub struct StatsPage {
    pub frame: Frame,
    pub statistics: Statistics,
}

impl StatsPage {
    fn is_shown(&self, summary: &Summary) -> bool {
        self.statistics
            .detail
            .as_ref()
            .is_some_and(|detail| detail.summary.totals.category == summary.totals.category)
    }

    fn page_address(&self, detail: &Detail, page: u32) -> String {
        format!("{}&page={page}#history", self.frame.links.stats_of(detail.summary.totals.category))
    }

    /// The times of the latest wins, and the same in words.
    fn chart(&self, detail: &Detail) -> Option<(Chart, String)> {
        let [first, .., last] = detail.wins.as_slice() else { return None };
        let times = || detail.wins.iter().map(|win| win.finish.time());
        let (fastest, slowest) = (times().min()?, times().max()?);
        let line: Vec<(f64, f64)> =
            (0..).map(f64::from).zip(times().map(|time| time.as_secs_f64())).collect();
        let dot = |(&at, win): (&(f64, f64), &GameResult)| Dot {
            at,
            class: if win.finish.time() == fastest { "fastest" } else { "win" },
            link: self.frame.links.to(paths::Review { id: win.id }),
            title: format!("{} s on {}", Seconds(win.finish.time()), win.finish.finished_at.day()),
        };
        let words = format!(
            "Your last {} that could set a record went from {} to {} seconds. The fastest took {} and the slowest {}.",
            counted(detail.wins.len(), "win"),
            Seconds(first.finish.time()),
            Seconds(last.finish.time()),
            Seconds(fastest),
            Seconds(slowest),
        );
        let chart = Chart {
            dots: line.iter().zip(&detail.wins).map(dot).collect(),
            line,
            top: (slowest.as_secs_f64(), format!("{} s", Seconds(slowest))),
            ends: [first, last].map(|win| win.finish.finished_at.day().to_string()),
        };
        Some((chart, words))
    }
}

fn win_rate(Summary { totals, .. }: &Summary) -> String {
    format!("{:.0}%", 100.0 * f64::from(totals.wins) / f64::from(totals.games().max(1)))
}

fn figures(detail: &Detail) -> [(&'static str, String); 6] {
    let Summary { best, totals, .. } = detail.summary;
    let time = detail.typical(|win| Some(win.time().as_secs_f64()));
    let speed = detail.typical(Finish::speed).map(|speed| format!("{speed:.2}"));
    let efficiency =
        detail.typical(|win| Some(win.efficiency())).map(|share| format!("{share:.0}%"));
    [
        ("Best time", seconds(best)),
        ("Typical time", seconds(time.map(Duration::from_secs_f64))),
        ("Typical 3BV/s", speed.unwrap_or(NOTHING.into())),
        ("Typical efficiency", efficiency.unwrap_or(NOTHING.into())),
        ("Win streak", totals.streak.current.to_string()),
        ("Longest streak", totals.streak.best.to_string()),
    ]
}

fn endings(Summary { totals, .. }: &Summary) -> impl Iterator<Item = (&'static str, u32)> {
    let usual = [
        ("Won", totals.wins - totals.helped_wins),
        ("Lost to a forced guess", totals.forced),
        ("Lost to a mistake", totals.mistakes),
        ("Abandoned", totals.abandoned),
    ];
    let rare = [
        ("Won with help, or struck out", totals.helped_wins),
        ("Lost, too hard to judge", totals.unjudged),
    ];
    usual.into_iter().chain(rare.into_iter().filter(|&(_, count)| count > 0))
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let category = query
        .get("level")
        .map(|_| Category { level: query.choice("level"), variant: query.variant() });
    let page = query.choice("page").unwrap_or(1);
    let statistics = match visitor.player {
        Some(player) => visitor.site.app.statistics(player, category, page).await?,
        None => Statistics::default(),
    };
    render(&StatsPage { frame: visitor.frame().await?, statistics })
}

//! The statistics page.

use std::time::Duration;

use askama::Template;
use axum::extract::Query;
use axum::response::Html;

use crate::app::{Clock, Detail, Luck, Statistics, Summary};
use crate::model::{Bests, Category, Finish, Flags, GameResult, HistoryQuery, Order};
use crate::text::{Argument, Message, figures, message, names};
use crate::web::components::{Chart, Dot, Frame, History, TimeHabits};
use crate::web::{Fields, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/stats.html")]
pub struct StatsPage {
    pub frame: Frame,
    pub statistics: Statistics,
    clock: Clock,
}

/// A personal best as text, and the URL of the player's top ten games by that statistic (time, speed or efficiency).
type Best = (Message, String);

impl StatsPage {
    fn history<'a>(&'a self, detail: &'a Detail) -> History<'a> {
        History { links: &self.frame.links, clock: &self.clock, detail }
    }

    /// Returns the table of personal bests in time, speed and efficiency. Each row is `(label, [with flags, without])`.
    fn bests(&self, detail: &Detail) -> [(Message, [Option<Best>; 2]); 3] {
        let row = |label, order, figure: fn(&Bests) -> Message| {
            let cell = |(used_flags, flags)| {
                let bests = detail.bests.iter().find(|bests| bests.used_flags == used_flags)?;
                Some((
                    figure(bests),
                    self.history(detail).address(HistoryQuery::top_ten(order, flags), 1),
                ))
            };
            (label, [(true, Flags::With), (false, Flags::Without)].map(cell))
        };
        [
            row(message!("label-time"), Order::Time, |bests| figures::seconds(Some(bests.time))),
            row(message!("label-speed"), Order::Speed, |bests| figures::speed(bests.speed)),
            row(message!("label-efficiency"), Order::Efficiency, |bests| {
                figures::percent(Some(bests.efficiency))
            }),
        ]
    }

    fn is_shown(&self, summary: &Summary) -> bool {
        self.statistics
            .detail
            .as_ref()
            .is_some_and(|detail| detail.summary.totals.category == summary.totals.category)
    }

    /// Returns a chart of the latest wins' times, and a summary in words. `None` with fewer than two wins.
    fn chart(&self, detail: &Detail) -> Option<(Chart, Message)> {
        let [first, .., last] = detail.wins.as_slice() else { return None };
        let times = || detail.wins.iter().map(|win| win.finish.time());
        let (fastest, slowest) = (times().min()?, times().max()?);
        let line: Vec<(f64, f64)> =
            (0..).map(f64::from).zip(times().map(|time| time.as_secs_f64())).collect();
        let dot = |(&at, win): (&(f64, f64), &GameResult)| Dot {
            at,
            class: if win.finish.time() == fastest { "fastest" } else { "win" },
            number: None,
            link: self.frame.links.to(paths::Review { id: win.id }),
            title: message!("stats-win-on", seconds = win.finish.time(), day = win.finish.day),
        };
        let words = message!(
            "stats-trend",
            wins = detail.wins.len(),
            first = first.finish.time(),
            last = last.finish.time(),
            fastest,
            slowest
        );
        let chart = Chart {
            size: (600.0, 130.0),
            dots: line.iter().zip(&detail.wins).map(dot).collect(),
            line,
            top: (slowest.as_secs_f64(), message!("figure-seconds", seconds = slowest)),
            ends: [first, last].map(|win| message!("date-short", day = win.finish.day)),
        };
        Some((chart, words))
    }
}

/// Whether to show a win streak for these games. Imported recordings get none, as players choose which to upload.
fn has_streak(summary: &Summary) -> bool {
    !summary.totals.category.is_recorded
}

fn win_rate(Summary { totals, .. }: &Summary) -> Message {
    figures::percent(Some(100.0 * f64::from(totals.wins) / f64::from(totals.games().max(1))))
}

fn tiles(detail: &Detail) -> impl Iterator<Item = (Message, Message)> {
    let Summary { best, totals, .. } = detail.summary;
    let time = detail.typical(|win| Some(win.time().as_secs_f64()));
    let speed = detail.typical(Finish::speed);
    let efficiency = detail.typical(|win| Some(win.efficiency()));
    let streak = |label, games| has_streak(&detail.summary).then(|| (label, figures::count(games)));
    let all = [
        Some((message!("stats-best-time"), figures::seconds(best))),
        Some((message!("stats-win-rate"), win_rate(&detail.summary))),
        Some((message!("stats-typical-time"), figures::seconds(time.map(Duration::from_secs_f64)))),
        Some((message!("stats-games"), figures::count(totals.games()))),
        streak(message!("stats-win-streak"), totals.streak.current),
        streak(message!("stats-longest-streak"), totals.streak.best),
        Some((message!("stats-typical-speed"), figures::speed(speed))),
        Some((message!("stats-typical-efficiency"), figures::percent(efficiency))),
    ];
    all.into_iter().flatten()
}

fn endings(Summary { totals, .. }: &Summary) -> impl Iterator<Item = (Message, u32)> {
    let usual = [
        (message!("ending-won"), totals.wins - totals.helped_wins),
        (message!("ending-forced"), totals.forced),
        (message!("ending-mistake"), totals.mistakes),
        (message!("ending-abandoned"), totals.abandoned),
    ];
    let rare = [
        (message!("ending-helped"), totals.helped_wins),
        (message!("ending-unjudged"), totals.unjudged),
    ];
    usual.into_iter().chain(rare.into_iter().filter(|&(_, count)| count > 0))
}

/// Returns the table rows that compare actual and expected wins, each as `(label, games, games as text)`.
fn luck_rows(luck: &Luck) -> [(Message, f64, Message); 5] {
    let row = |label, games: f64| {
        (label, games, message!("figure-number", number = Argument::decimal(games, 1)))
    };
    [
        (message!("luck-won"), luck.wins.into(), figures::count(luck.wins)),
        row(message!("luck-deserved"), luck.deserved_wins()),
        row(message!("luck-opening"), luck.risks.opening),
        row(message!("luck-forced"), luck.risks.forced),
        row(message!("luck-needless"), luck.risks.needless),
    ]
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let (variant, is_recorded) = query.series();
    let is_asked_for = |category: Category| match query.get("level") {
        Some(_) => {
            category
                == Category {
                    level: query.choice("level"),
                    variant: variant.unwrap_or_default(),
                    is_recorded,
                }
        }
        None if is_recorded => {
            category.is_recorded && variant.is_none_or(|variant| variant == category.variant)
        }
        None => !category.is_recorded && variant == Some(category.variant),
    };
    let history = HistoryQuery {
        show: query.choice("show").unwrap_or_default(),
        flags: query.choice("flags").unwrap_or_default(),
        order: query.choice("order").unwrap_or_default(),
    };
    let page = query.choice("page").unwrap_or(1);
    let statistics = match visitor.player {
        Some(player) => visitor.app.records.statistics(player, is_asked_for, history, page).await?,
        None => Statistics::default(),
    };
    let clock = visitor.app.clock.clone();
    visitor.render(&StatsPage { frame: Frame::of(&visitor).await?, statistics, clock })
}

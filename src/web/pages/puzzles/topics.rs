//! The page with a player's puzzle rating over time, and the themes to choose from.

use askama::Template;
use axum::response::Html;

use crate::engine::puzzle::Topic;
use crate::model::PuzzleAttempt;
use crate::text::{Argument, Message, message, names};
use crate::web::components::{Chart, Frame};
use crate::web::{Result, Visitor, filters, paths};

/// How many of a player's last attempts the chart of their rating covers.
const ATTEMPTS_CHARTED: u32 = 500;

#[derive(Template)]
#[template(path = "pages/puzzles/topics.html")]
struct TopicsPage {
    frame: Frame,
    rating: f64,
    /// The chart of the rating and the same in words, once there is a rated attempt.
    history: Option<(Chart, Message)>,
}

fn history(attempts: &[PuzzleAttempt]) -> Option<(Chart, Message)> {
    let rated: Vec<(f64, f64)> = attempts.iter().filter_map(|attempt| attempt.ratings).collect();
    let (first, last) = (rated.first()?.0, rated.last()?.1);
    let ratings = || [first].into_iter().chain(rated.iter().map(|&(_, after)| after));
    let (lowest, highest) = (ratings().fold(first, f64::min), ratings().fold(first, f64::max));
    let whole = |rating| Argument::decimal(rating, 0);
    let figure = |rating| message!("figure-number", number = whole(rating));
    let chart = Chart {
        size: (600.0, 130.0),
        line: (0..).map(f64::from).zip(ratings().map(|rating| rating - lowest)).collect(),
        dots: Vec::new(),
        top: (highest - lowest, figure(highest)),
        ends: [figure(first), figure(last)],
    };
    Some((
        chart,
        message!("puzzle-history", puzzles = rated.len(), first = whole(first), last = whole(last)),
    ))
}

pub async fn show(visitor: Visitor) -> Result<Html<String>> {
    let (store, player) = (&visitor.app.puzzles.store, visitor.player);
    visitor.render(&TopicsPage {
        frame: Frame::of(&visitor).await?,
        rating: store.rating(player).await?.points,
        history: history(&store.attempts(player, None, ATTEMPTS_CHARTED).await?),
    })
}

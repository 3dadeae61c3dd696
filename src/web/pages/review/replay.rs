//! The replay data for `static/js/pages/review.js`. Every step is precomputed and translated, so that the script needs
//! no game rules.

use std::borrow::Cow;

use serde::Serialize;

use super::steps::Steps;
use crate::engine::rules::{Cell, Square, Status};
use crate::text::Language;
use crate::web::components::SquareView;

#[derive(Serialize)]
pub struct ReplayStep {
    /// The time on the game's timer at this move, in milliseconds.
    at: u128,
    caption: Cow<'static, str>,
    /// The caption for when the board is shown with its rows and columns swapped, if it can be.
    #[serde(skip_serializing_if = "Option::is_none")]
    turned: Option<Cow<'static, str>>,
    verdict: &'static str,
    /// The squares that a replayed move changed, each as `(row-major index, CSS state, screen reader label, text)`.
    changes: Vec<(usize, &'static str, &'static str, char)>,
    played: Option<usize>,
    better: Option<(usize, String)>,
}

pub fn replay_data(steps: &Steps, is_wide: bool, language: &'static Language) -> Vec<ReplayStep> {
    let index = |square| steps.0.size.grid().index(square);
    let change = |&(square, cell): &(Square, Cell)| {
        let view = SquareView::plain(cell, Status::Playing);
        (index(square), view.state(), view.name(language), cell.glyph())
    };
    let step = |number| ReplayStep {
        at: steps.time(number).as_millis(),
        caption: language.format(&steps.caption(number)),
        turned: is_wide.then(|| language.format(&steps.caption(number).turned())),
        verdict: steps.class(number),
        changes: steps.get(number).iter().flat_map(|step| &step.changes).map(change).collect(),
        played: steps.played(number).map(index),
        better: steps.better_move(number).map(|(square, mark)| (index(square), mark.to_string())),
    };
    (0..=steps.last()).map(step).collect()
}

//! The replay data for `static/js/review/replay.js`. Every step is precomputed and translated, so that the script needs
//! no game rules.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Serialize;

use super::steps::Steps;
use crate::engine::rules::{Cell, Square, Status};
use crate::text::Language;
use crate::web::components::SquareView;

#[derive(Serialize)]
pub struct Replay {
    /// One for each move, and a last one for the finished board.
    steps: Vec<ReplayStep>,
    /// The number of the step that choosing a square leads to, by the square's row-major index.
    by_square: BTreeMap<usize, usize>,
}

#[derive(Serialize)]
struct ReplayStep {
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
}

impl Replay {
    pub fn new(steps: &Steps, is_wide: bool, language: &'static Language) -> Self {
        let index = |square| steps.review.size.grid().index(square);
        let change = |&(square, cell): &(Square, Cell)| {
            let view = SquareView::plain(cell, Status::Playing);
            (index(square), view.state(), view.name(language), cell.glyph())
        };
        let step = |number: usize| {
            let caption = steps.caption(number);
            ReplayStep {
                at: steps.time(number.min(steps.last())).as_millis(),
                caption: language.format(&caption),
                turned: is_wide.then(|| language.format(&caption.turned())),
                verdict: steps.class(number),
                changes: steps
                    .get(number)
                    .iter()
                    .flat_map(|step| &step.changes)
                    .map(change)
                    .collect(),
                played: steps.played(number).map(index),
            }
        };
        Self {
            steps: (1..=steps.last() + 1).map(step).collect(),
            by_square: steps
                .by_square()
                .into_iter()
                .map(|(square, step)| (index(square), step))
                .collect(),
        }
    }
}

//! The review page. Its script is given every step ready-made, in the words used here.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::Duration;

use askama::Template;
use axum::extract::Query;
use axum::response::Html;
use serde_json::{Value, json};

use crate::app::ReviewedGame;
use crate::coach::{Mark, Review, Step, Verdict};
use crate::model::GameResult;
use crate::rules::{Move, Outcome, Square, Status, counted};
use crate::web::components::{Chart, Diagram, Dot, Frame, SquareView};
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::http::Action;
use crate::web::pages::game::panel::Panel;
use crate::web::paths;
use crate::web::render::render;
use crate::web::visitor::Visitor;
use crate::web::wording::Seconds;

const MOST_GUESSES_LISTED: usize = 50;
const WAITS_LISTED: usize = 3;

#[derive(Template)]
#[template(path = "pages/review/page.html")]
pub struct ReviewPage {
    pub frame: Frame,
    pub view: Panel,
    pub result: GameResult,
    /// The name of whoever played it.
    pub player: Option<String>,
    pub review: Review,
    /// How many steps the board shows.
    pub step: usize,
    /// The control that led here, which keeps the focus.
    pub pressed: String,
    pub link: String,
}

/// A step that is worth a look.
struct Highlight {
    step: usize,
    class: &'static str,
    words: String,
}

impl ReviewPage {
    fn at(&self, step: usize) -> Option<&Step> {
        self.review.steps.get(step.checked_sub(1)?)
    }

    fn time(&self, step: usize) -> Duration {
        self.at(step).map_or(Duration::ZERO, |step| step.at)
    }

    fn address(&self, step: usize) -> String {
        format!("{}?step={step}", self.frame.links.to(paths::Review { id: self.result.id }))
    }

    /// The name, label and destination of each control that moves through the game.
    fn controls(&self) -> [(&'static str, &'static str, usize); 4] {
        let last = self.review.steps.len();
        [
            ("first", "Start", 0),
            ("back", "Back", self.step.saturating_sub(1)),
            ("next", "Next", last.min(self.step + 1)),
            ("last", "End", last),
        ]
    }

    fn diagram(&self) -> Diagram {
        let mut diagram = Diagram::of(self.review.board_after(self.step));
        diagram.played = self.at(self.step).and_then(|step| step.turn.action.square());
        diagram.marks.extend(self.at(self.step).and_then(better_move));
        diagram
    }

    fn class(&self, step: usize) -> &'static str {
        match self.at(step).and_then(|step| step.verdict) {
            Some(Verdict::Proven) => "proven",
            Some(Verdict::Guess(guess)) if guess.is_forced() => "forced",
            Some(Verdict::Guess(_)) => "needless",
            _ => "plain",
        }
    }

    fn caption(&self, number: usize) -> String {
        let Some(step) = self.at(number) else { return "Before the first move.".into() };
        let action = match step.turn.action {
            Move::Open(square) => format!("opened {square}"),
            Move::Chord(square) => format!("chorded {square}"),
            Move::Flag(square) => format!("flagged {square}"),
            Move::Unflag(square) => format!("lifted the flag at {square}"),
            _ => "left for another game".into(),
        };
        let outcome = match step.turn.outcome {
            Outcome::Won => ", and won",
            Outcome::Lost { .. } => ", and hit a mine",
            _ => "",
        };
        let verdict = step.verdict.map(|verdict| format!(" {verdict}")).unwrap_or_default();
        format!(
            "Move {number} of {}, at {} seconds: {action}{outcome}.{verdict}",
            self.review.steps.len(),
            Seconds(step.at)
        )
    }

    fn numbers(&self) -> RangeInclusive<usize> {
        1..=self.review.steps.len()
    }

    fn tally(&self) -> String {
        let count = |class| self.numbers().filter(|&step| self.class(step) == class).count();
        let guesses = |class| {
            format!("{} {class} guess{}", count(class), if count(class) == 1 { "" } else { "es" })
        };
        format!(
            "{}, {} and {}.",
            counted(count("proven"), "proven open"),
            guesses("forced"),
            guesses("needless")
        )
    }

    fn highlights(&self) -> Vec<Highlight> {
        let guess = |step| match self.at(step)?.verdict? {
            verdict @ Verdict::Guess(_) => {
                Some(Highlight { step, class: self.class(step), words: verdict.to_string() })
            }
            _ => None,
        };
        let wait = |step: usize| self.time(step).saturating_sub(self.time(step - 1));
        let mut waits: Vec<usize> =
            self.numbers().filter(|&step| wait(step) >= Duration::from_millis(10)).collect();
        waits.sort_by_key(|&step| Reverse(wait(step)));
        let waits = waits.into_iter().take(WAITS_LISTED).map(|step| Highlight {
            step,
            class: "wait",
            words: format!(
                "One of the longest waits came before it: {} seconds.",
                Seconds(wait(step))
            ),
        });
        let mut all: Vec<Highlight> =
            self.numbers().rev().filter_map(guess).take(MOST_GUESSES_LISTED).chain(waits).collect();
        all.sort_by_key(|highlight| (highlight.step, highlight.class != "wait"));
        all
    }

    fn chart(&self) -> Chart {
        let point = |step| {
            (self.time(step).as_secs_f64(), self.at(step).map_or(0.0, |step| step.solved.into()))
        };
        let bbbv = self.result.finish.bbbv;
        let dot = |Highlight { step, class, words }| Dot {
            at: point(step),
            class,
            link: self.address(step),
            title: words,
        };
        Chart {
            line: self
                .numbers()
                .flat_map(|step| [(point(step).0, point(step - 1).1), point(step)])
                .collect(),
            dots: self.highlights().into_iter().map(dot).collect(),
            top: (bbbv.into(), format!("All {bbbv} of the 3BV")),
            ends: ["0 s".into(), format!("{} s", Seconds(self.time(self.review.steps.len())))],
        }
    }

    /// What `static/js/pages/review.js` plays, as JSON that cannot end its `<script>`.
    fn replay(&self) -> String {
        let cols = usize::from(self.review.size.grid().cols());
        let index =
            |square: Square| usize::from(square.row() - 1) * cols + usize::from(square.col() - 1);
        let frame = |number| {
            let step = self.at(number);
            let changes = step.iter().flat_map(|step| &step.changes).map(|&(square, cell)| {
                let view = SquareView::plain(cell, Status::Playing);
                json!([index(square), view.state(), view.label(), cell.glyph()])
            });
            json!({
                "at": self.time(number).as_millis(),
                "caption": self.caption(number),
                "verdict": self.class(number),
                "changes": changes.collect::<Value>(),
                "played": step.and_then(|step| step.turn.action.square()).map(index),
                "better": step.and_then(better_move).map(|(square, mark)| (index(square), mark.to_string())),
            })
        };
        (0..=self.review.steps.len())
            .map(frame)
            .collect::<Value>()
            .to_string()
            .replace('<', "\\u003c")
    }
}

fn better_move(step: &Step) -> Option<(Square, Mark)> {
    let Verdict::Guess(guess) = step.verdict? else { return None };
    (guess.best != guess.square).then(|| (guess.best, guess.best_mark()))
}

pub async fn show(
    visitor: Visitor,
    paths::Review { id }: paths::Review,
    Query(query): Query<Fields>,
) -> Result<Html<String>> {
    visitor.allow(Action::Analysis)?;
    let ReviewedGame { view, result, review, player } =
        visitor.site.app.review(visitor.player, id).await?;
    let last = review.steps.len();
    let links = &visitor.site.links;
    let page = ReviewPage {
        player,
        frame: visitor.frame().await?,
        view: Panel::new(&visitor, view),
        step: query.choice("step").map_or(last, |step| last.min(step)),
        pressed: query.text("by").to_owned(),
        link: visitor.absolute(&links.to(paths::Review { id })),
        review,
        result,
    };
    visitor.site.app.off_thread(move || render(&page)).await?
}

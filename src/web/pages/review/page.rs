//! The review page.

use std::cmp::Reverse;

use askama::Template;
use axum::extract::Query;
use axum::response::{IntoResponse, Response};

use super::replay::{ReplayStep, replay_data};
use super::steps::{Highlight, Steps};
use crate::app::{Challengeable, ReviewedGame};
use crate::engine::rules::Square;
use crate::model::{Category, GameResult, Recorded};
use crate::text::{Message, message, proofs, recordings};
use crate::web::components::{Chart, Diagram, Dot, Frame, Label, LinkPreview};
use crate::web::error::{Result, describe};
use crate::web::http::Action;
use crate::web::pages::game::panel::Panel;
use crate::web::render::render;
use crate::web::{Fields, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/review/page.html")]
#[expect(clippy::struct_excessive_bools, reason = "each shows a part of the page")]
struct ReviewPage {
    frame: Frame,
    view: Panel,
    result: GameResult,
    /// The name of the game's player, if there is one to show.
    player: Option<String>,
    steps: Steps,
    has_exercise: bool,
    /// How many of the reviewed game's moves have been made on the board shown.
    step: usize,
    diagram: Diagram,
    /// The error to show if the solver could not explain the move shown, or compute the mine probabilities.
    trouble: Option<Message>,
    shows_odds: bool,
    /// Whether squares are labelled with the number of clicks that were wasted on them.
    shows_waste: bool,
    recorded: Option<Recorded>,
    /// The review's link (`first`, `back`, `next` or `last`) that led to this page, which keeps the keyboard focus.
    pressed: String,
    link: String,
    link_preview: LinkPreview,
    /// Whether the game is an uploaded recording that is being previewed and has not been saved.
    is_preview: bool,
    /// A notice that the uploaded recording under review has just been saved, or was already among the player's games.
    news: Option<Message>,
}

impl ReviewPage {
    fn heading(&self) -> Message {
        let (level, variant) = (self.result.kind.level, Category::from(self.result).series());
        match &self.player {
            Some(name) => message!("review-heading-by-html", level, variant, name),
            None => message!("review-heading", level, variant),
        }
    }

    fn address(&self, step: usize) -> String {
        let odds = if self.shows_odds { "&odds=on" } else { "" };
        format!("{}?step={step}{odds}", self.frame.links.to(paths::Review { id: self.result.id }))
    }

    fn odds_address(&self) -> String {
        let odds = if self.shows_odds { "" } else { "&odds=on" };
        format!(
            "{}?step={}{odds}",
            self.frame.links.to(paths::Review { id: self.result.id }),
            self.step
        )
    }

    /// Returns the first, back, next and last links for stepping through a game, each as `(name, label, move number)`.
    fn controls(&self) -> [(&'static str, Message, usize); 4] {
        let last = self.steps.last();
        [
            ("first", message!("review-first"), 0),
            ("back", message!("review-back"), self.step.saturating_sub(1)),
            ("next", message!("review-next"), last.min(self.step + 1)),
            ("last", message!("review-last"), last),
        ]
    }

    /// Returns the chart of solved 3BV (the fewest left clicks that clear a board) against time.
    fn chart(&self) -> Chart {
        let steps = &self.steps;
        let seconds = |step| steps.time(step).as_secs_f64();
        let solved = |step| steps.get(step).map_or(0.0, |step| step.solved.into());
        let dot = |Highlight { step, class, words }| Dot {
            at: (seconds(step), solved(step)),
            class,
            link: self.address(step),
            title: words,
        };
        let stair = |step| [(seconds(step), solved(step - 1)), (seconds(step), solved(step))];
        let bbbv = self.result.finish.bbbv;
        Chart {
            line: steps.numbers().flat_map(stair).collect(),
            dots: steps.highlights().into_iter().map(dot).collect(),
            top: (bbbv.into(), message!("review-chart-top", bbbv)),
            ends: [
                message!("figure-seconds", seconds = 0),
                message!("figure-seconds", seconds = steps.time(steps.last())),
            ],
        }
    }

    /// Returns a sentence with the number of wasted clicks and the three worst squares. `None` if none were wasted.
    fn waste(&self) -> Option<Message> {
        let count = &self.view.details.as_ref()?.count;
        let mut worst: Vec<Square> = count.wasted_at.keys().copied().collect();
        worst.sort_by_key(|square| Reverse(count.wasted_at[square]));
        worst.truncate(3);
        (!worst.is_empty()).then(|| {
            message!("review-waste", clicks = count.wasted(), places = proofs::places(&worst))
        })
    }

    /// Returns warnings about an imported recording: that it has no date, is unfinished, or used other rules.
    fn caveats(&self) -> Vec<Message> {
        let Some(Recorded { original, is_dated }) = &self.recorded else { return Vec::new() };
        let undated = (!is_dated).then(|| message!("recording-undated"));
        let unfinished = self.view.game.is_abandoned().then(|| message!("recording-unfinished"));
        [undated, unfinished, recordings::caveat(original.rules)].into_iter().flatten().collect()
    }

    fn pointer(&self) -> Vec<(u32, u16, u16)> {
        let points = self.recorded.iter().flat_map(|recorded| &recorded.original.pointer);
        points.map(|point| (point.ms, point.x, point.y)).collect()
    }

    fn replay(&self) -> Vec<ReplayStep> {
        replay_data(&self.steps, self.view.shape().is_wide(), self.frame.language)
    }
}

pub async fn show(
    visitor: Visitor,
    paths::Review { id }: paths::Review,
    Query(query): Query<Fields>,
) -> Result<Response> {
    visitor.check_rate(Action::Analysis)?;
    if let Some(id) = visitor.app.recordings.own_copy_of_preview(visitor.player, id).await? {
        return Ok(visitor.redirect(format!("{}?known", paths::Review { id })).into_response());
    }
    let ReviewedGame { view, result, review, has_exercise, recorded, player } =
        visitor.app.games.review(visitor.player, id).await?;
    let steps = Steps(review);
    let step = query.choice("step").map_or(steps.last(), |step| steps.last().min(step));
    let (mistake, shows_odds) = (steps.mistake(step), query.is_on("odds"));
    // A mistake, or a move's odds, are drawn on the position before the move.
    let is_as_it_stood = mistake.is_some() || shows_odds;
    let board = steps.0.board_after(step.saturating_sub(is_as_it_stood.into()));
    let study = visitor.app.coach.study(board.clone(), mistake, shows_odds).await;
    let mut diagram = Diagram::of(board);
    diagram.played = steps.played(step);
    diagram.marks.extend(steps.better_move(step));
    study.odds.iter().for_each(|odds| diagram.show_odds(odds));
    let loss = view.coaching.advice.as_ref().filter(|_| step == steps.last());
    study.advice.iter().chain(loss).take(1).for_each(|advice| diagram.show_advice(advice));
    let shows_waste = query.is_on("wasted");
    for (&square, count) in
        view.details.iter().flat_map(|details| &details.count.wasted_at).filter(|_| shows_waste)
    {
        diagram.labels.insert(square, Label::Count((*count).into()));
    }
    let news = match (query.get("kept"), query.get("known")) {
        (Some(_), _) if view.is_own => Some(message!("recording-kept")),
        (_, Some(_)) if view.is_own => Some(message!("recording-known")),
        _ => None,
    };
    let page = ReviewPage {
        is_preview: visitor.app.recordings.is_preview(id),
        news,
        link_preview: LinkPreview::of_result(&visitor, &result),
        frame: Frame::of(&visitor).await?,
        view: Panel::new(&visitor, view),
        result,
        player,
        step,
        diagram,
        trouble: study.trouble.map(|error| describe(&error).1),
        shows_odds,
        shows_waste,
        recorded,
        steps,
        has_exercise,
        pressed: query.text("by").to_owned(),
        link: visitor.absolute(&visitor.site.links.to(paths::Review { id })),
    };
    Ok(visitor
        .app
        .workers
        .in_background(move || render(page.frame.language, &page))
        .await??
        .into_response())
}

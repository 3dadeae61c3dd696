//! The sprint: its start, its puzzles, and its result.

use std::time::Duration;

use askama::Template;
use axum::Form;
use axum::response::{IntoResponse, Response};

use super::card::Card;
use crate::engine::rules::Kind;
use crate::model::{PuzzleAttempt, Sprint};
use crate::text::message;
use crate::web::components::Frame;
use crate::web::{Fields, Result, Visitor, filters, paths};

#[derive(Template)]
#[template(path = "pages/puzzles/sprint.html")]
struct SprintPage {
    frame: Frame,
    /// The player's latest sprint, if they have ever run one.
    sprint: Option<Sprint>,
    /// The puzzle to answer and the time that is left, while the sprint runs.
    running: Option<(Card, Duration)>,
    /// The answers of the latest sprint, in order.
    answers: Vec<PuzzleAttempt>,
}

impl SprintPage {
    async fn load(visitor: &Visitor) -> Result<Self> {
        let (puzzles, frame) = (&visitor.app.puzzles, Frame::of(visitor).await?);
        let Some(sprint) = puzzles.store.sprint(visitor.player).await? else {
            return Ok(Self { frame, sprint: None, running: None, answers: Vec::new() });
        };
        let mut answers =
            puzzles.store.attempts(visitor.player, None, sprint.solved + sprint.misses).await?;
        answers.retain(|answer| answer.ratings.is_none() && answer.at >= sprint.started_at);
        let running = match sprint.time_left(visitor.app.clock.now()) {
            Some(left) => {
                let problem = puzzles.find(sprint.puzzle, None).await?.0.problem;
                Some((Card::open(visitor, &problem, Kind::custom(problem.board.size())), left))
            }
            None => None,
        };
        Ok(Self { frame, sprint: Some(sprint), running, answers })
    }
}

/// Formats the time that is left as minutes and seconds, rounded up.
fn clock(left: Duration) -> String {
    let seconds = left.as_millis().div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub async fn show(visitor: Visitor) -> Result<Response> {
    Ok(visitor.render(&SprintPage::load(&visitor).await?)?.into_response())
}

/// Starts a sprint, or answers its puzzle. The script gets the next puzzle in this same reply.
pub async fn play(mut visitor: Visitor, Form(fields): Form<Fields>) -> Result<Response> {
    visitor.refuse_stale(&fields)?;
    if let Some(place) = fields.pressed_place() {
        visitor.check_move_rate(1)?;
        visitor
            .app
            .puzzles
            .answer_sprint(visitor.known_player()?, fields.text("turn"), place)
            .await?;
    } else {
        let player = visitor.enrol_to_play(&fields).await?;
        visitor.app.puzzles.start_sprint(player).await?;
    }
    if !visitor.wants_fragment {
        return Ok(visitor.redirect(paths::Sprint).into_response());
    }
    let page = SprintPage::load(&visitor).await?;
    if page.running.is_none() {
        return Ok([("hx-refresh", "true")].into_response());
    }
    Ok(visitor.render(&page)?.into_response())
}

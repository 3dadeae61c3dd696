//! Trying one's own mistakes again, one position at a time.

use askama::Template;
use axum::Form;
use axum::extract::Query;
use axum::response::{Html, Redirect};

use crate::engine::coach::Feedback;
use crate::engine::rules::{Cell, Square};
use crate::model::{Day, Exercise, Token};
use crate::text::message;
use crate::web::components::{BoardShape, Diagram, Frame};
use crate::web::fields::{Fields, place_in};
use crate::web::{Error, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/practice.html")]
struct PracticePage {
    frame: Frame,
    shown: Option<Shown>,
    /// The number of the player's practice exercises that are due, not counting the one on the page.
    due: usize,
    /// The earliest due date among the player's practice exercises, not counting the one on the page.
    next_day: Option<Day>,
}

struct Shown {
    exercise: Exercise,
    shape: BoardShape,
    diagram: Diagram,
    feedback: Option<Feedback>,
    tries: u8,
}

impl Shown {
    fn is_settled(&self) -> bool {
        matches!(self.feedback, Some(Feedback::Right(_) | Feedback::Answer(_)))
    }
}

/// Shows the player's next practice exercise. The `game` and `step` query parameters can ask for a particular one.
pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let (game, today) = (Token::parse(query.text("game")), visitor.app.clock.today());
    let mut all = match visitor.player {
        Some(player) => visitor.app.practice.gather_exercises(player, game).await?,
        None => Vec::new(),
    };
    let is_due = |exercise: &Exercise| exercise.schedule.is_due(today);
    all.sort_by_key(|exercise| {
        (!is_named(exercise, &query), Some(exercise.game) != game, !is_due(exercise))
    });
    let is_wanted = all.first().is_some_and(|first| Some(first.game) == game || is_due(first));
    let shown =
        if is_wanted { Some(present(&visitor, all.remove(0), &query).await?) } else { None };
    let page = PracticePage {
        frame: Frame::of(&visitor).await?,
        due: all.iter().filter(|exercise| is_due(exercise)).count(),
        next_day: all.iter().filter_map(|exercise| exercise.schedule.due).min(),
        shown,
    };
    let squares = page.shown.as_ref().map_or(0, |shown| shown.exercise.board.grid().area());
    visitor.render_board(squares, page).await
}

pub async fn answer(visitor: Visitor, Form(fields): Form<Fields>) -> Result<Redirect> {
    let (player, (game, step)) =
        (visitor.known_player()?, name_in(&fields).ok_or(Error::NotFound)?);
    let exercise =
        visitor.app.practice.store.exercise(player, game, step).await?.ok_or(Error::NotFound)?;
    let place = fields.iter().find_map(|(name, _)| place_in(name));
    let chosen = place.and_then(|(row, col)| exercise.board.grid().square(row, col));
    visitor.app.practice.answer(&exercise, chosen).await?;
    let tries = fields.choice("tries").unwrap_or(0u8).saturating_add(1);
    let mut query = vec![
        ("game", exercise.game.to_string()),
        ("step", exercise.step.to_string()),
        ("tries", tries.to_string()),
    ];
    query.extend(chosen.map(|at| ("at", format!("{},{}", at.row(), at.col()))));
    Ok(Redirect::to(&visitor.site.links.with_query(paths::Practice, query)))
}

fn is_named(exercise: &Exercise, fields: &Fields) -> bool {
    name_in(fields) == Some((exercise.game, exercise.step))
}

fn name_in(fields: &Fields) -> Option<(Token, u32)> {
    Token::parse(fields.text("game")).zip(fields.choice("step"))
}

async fn present(visitor: &Visitor, exercise: Exercise, query: &Fields) -> Result<Shown> {
    let tries = query.choice("tries").filter(|_| is_named(&exercise, query)).unwrap_or(0);
    let chosen: Option<Square> = exercise.board.grid().parse_square(query.text("at"));
    let feedback = match tries {
        0 => None,
        _ => Some(visitor.app.coach.feedback(exercise.board.clone(), chosen, tries).await?),
    };
    let mut diagram = Diagram::of(exercise.board.clone());
    diagram.played = chosen;
    if let Some(Feedback::Right(advice) | Feedback::Nudge(advice) | Feedback::Answer(advice)) =
        &feedback
    {
        diagram.show_advice(advice);
    }
    let shape = BoardShape::of(exercise.kind, &visitor.site.links);
    let mut shown = Shown { exercise, shape, diagram, feedback, tries };
    if !shown.is_settled() {
        let covered = shown.exercise.board.showing(Cell::Covered);
        shown.diagram.buttons = covered.filter(|&square| Some(square) != chosen).collect();
    }
    Ok(shown)
}

//! A rated puzzle, on its own or as part of a theme or a lesson.

use askama::Template;
use axum::Form;
use axum::extract::Query;
use axum::response::{Html, Redirect};

use super::card::{Card, Press};
use crate::app::Wanted;
use crate::engine::puzzle::Topic;
use crate::engine::rules::Kind;
use crate::model::{Lesson, Progress, Puzzle, PuzzleAttempt};
use crate::text::{Argument, Message, message, names};
use crate::web::components::Frame;
use crate::web::http::Action;
use crate::web::{Error, Fields, Result, Visitor, filters, paths};

/// How many of the player's last answers are shown as ticks and crosses.
const ANSWERS_SHOWN: u32 = 5;

#[derive(Template)]
#[template(path = "pages/puzzles/rated.html")]
struct PuzzlePage {
    frame: Frame,
    puzzle: Puzzle,
    card: Card,
    wanted: Wanted,
    /// The player's progress in the lesson, if the puzzle is part of one.
    progress: Progress,
    rating: f64,
    attempt: Option<PuzzleAttempt>,
    /// The player's last few attempts, oldest first.
    recent: Vec<PuzzleAttempt>,
    link: String,
}

impl PuzzlePage {
    fn address(&self, path: impl std::fmt::Display) -> String {
        self.frame.links.with_query(path, query_of(self.wanted))
    }

    fn lesson_address(&self, skill: Lesson) -> String {
        self.frame.links.to(paths::OneLesson { skill })
    }

    /// Returns how far this puzzle moved the player's rating, as the difference of the two whole numbers.
    fn change(&self) -> Option<String> {
        let (before, after) = self.attempt?.ratings?;
        Some(format!("{:+}", after.round() - before.round()).replace('-', "−"))
    }

    fn puzzle_rating(&self) -> Message {
        message!("puzzle-rated", rating = Argument::decimal(self.puzzle.rating.points, 0))
    }

    fn lesson_for_puzzle(&self) -> Option<Lesson> {
        Lesson::that_teaches(self.puzzle.topics, self.puzzle.problem.task)
    }
}

fn read_wanted(query: &Fields) -> Result<Wanted> {
    match (query.choice("lesson"), query.choice("theme"), query.text("theme")) {
        (Some(lesson), ..) => Ok(Wanted::Lesson(lesson)),
        (None, Some(topic), _) => Ok(Wanted::Topic(topic)),
        (None, None, "") => Ok(Wanted::Any),
        (None, None, _) => {
            let themes = Topic::ALL.map(|topic| topic.to_string()).join(", ");
            Err(Error::Invalid(message!("error-no-such-theme", themes)))
        }
    }
}

fn query_of(wanted: Wanted) -> Vec<(&'static str, String)> {
    match wanted {
        Wanted::Any => Vec::new(),
        Wanted::Topic(topic) => vec![("theme", topic.to_string())],
        Wanted::Lesson(lesson) => vec![("lesson", lesson.to_string())],
    }
}

/// Redirects to the puzzle that suits the visitor.
pub async fn next(visitor: Visitor, Query(query): Query<Fields>) -> Result<Redirect> {
    visitor.check_rate(Action::Analysis)?;
    let wanted = read_wanted(&query)?;
    let id = visitor.app.puzzles.next(visitor.player, wanted).await?.id;
    Ok(Redirect::to(&visitor.site.links.with_query(paths::Puzzle { id }, query_of(wanted))))
}

pub async fn show(
    visitor: Visitor,
    paths::Puzzle { id }: paths::Puzzle,
    Query(query): Query<Fields>,
) -> Result<Html<String>> {
    let (puzzles, player) = (&visitor.app.puzzles, visitor.player);
    let (puzzle, lesson) = puzzles.find(id, query.choice("lesson")).await?;
    let wanted = lesson
        .map(Wanted::Lesson)
        .or(query.choice("theme").map(Wanted::Topic))
        .unwrap_or(Wanted::Any);
    let attempt = puzzles.store.attempts(player, Some(id), 1).await?.pop();
    let kind = Kind::custom(puzzle.problem.board.size());
    let card = match attempt {
        Some(attempt) => {
            Card::answered(&visitor, &puzzle.problem, kind, attempt.answer, attempt.is_solved)
                .await?
        }
        None => Card::open(&visitor, &puzzle.problem, kind),
    };
    let lessons = puzzles.store.lessons(player).await?;
    let place =
        lesson.map_or(paths::Puzzles.to_string(), |skill| paths::OneLesson { skill }.to_string());
    visitor.render(&PuzzlePage {
        frame: Frame::of(&visitor).await?.placed_at(&place),
        progress: lesson.and_then(|lesson| lessons.get(&lesson).copied()).unwrap_or_default(),
        rating: puzzles.store.rating(player).await?.points,
        recent: puzzles.store.attempts(player, None, ANSWERS_SHOWN).await?,
        link: visitor.absolute(&visitor.site.links.to(paths::Puzzle { id })),
        puzzle,
        card,
        wanted,
        attempt,
    })
}

pub async fn answer(
    mut visitor: Visitor,
    paths::Puzzle { id }: paths::Puzzle,
    Query(query): Query<Fields>,
    Form(fields): Form<Fields>,
) -> Result<Redirect> {
    // Read the puzzle first, so that a dead link creates no player.
    let (puzzle, lesson) = visitor.app.puzzles.find(id, query.choice("lesson")).await?;
    let (links, query) = (visitor.site.links.clone(), query_of(read_wanted(&query)?));
    let square = match Press::read(&fields, &puzzle.problem) {
        Press::Square(square) => Some(square),
        Press::GiveUp => None,
        Press::Nothing => return Ok(Redirect::to(&links.with_query(paths::Puzzle { id }, query))),
    };
    visitor.refuse_stale(&fields)?;
    visitor.check_move_rate(1)?;
    let player = visitor.enrol(&fields).await?;
    visitor.app.puzzles.answer(player, &puzzle, square, lesson).await?;
    let next = if fields.is_on("skip") {
        paths::Puzzles.to_string()
    } else {
        paths::Puzzle { id }.to_string()
    };
    Ok(Redirect::to(&links.with_query(next, query)))
}

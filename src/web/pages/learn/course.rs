//! The map of the course, and each lesson's page.

use std::collections::HashMap;

use askama::Template;
use axum::response::{Html, IntoResponse, Response};

use super::examples;
use crate::model::{Lesson, Progress};
use crate::text::{Message, message, names};
use crate::web::components::Frame;
use crate::web::{Result, Visitor, filters, paths};

#[derive(Template)]
#[template(path = "pages/learn/course.html")]
struct CoursePage {
    frame: Frame,
    lessons: HashMap<Lesson, Progress>,
}

impl CoursePage {
    fn progress(&self, lesson: Lesson) -> Progress {
        self.lessons.get(&lesson).copied().unwrap_or_default()
    }

    fn summary(&self) -> Message {
        let done = Lesson::all().filter(|&lesson| self.progress(lesson).is_passed()).count();
        message!("learn-summary", done, lessons = Lesson::all().count())
    }

    /// Returns the lesson to carry on with: the first that is begun and not passed, or else the first that is not passed.
    fn suggested(&self) -> Option<Lesson> {
        let left = || Lesson::all().filter(|&lesson| !self.progress(lesson).is_passed());
        left().find(|lesson| self.lessons.contains_key(lesson)).or_else(|| left().next())
    }
}

#[derive(Template)]
#[template(path = "pages/learn/lesson.html")]
struct LessonPage {
    frame: Frame,
    lesson: Lesson,
    progress: Progress,
}

impl LessonPage {
    /// Returns the paragraphs that teach the lesson's idea.
    fn teaching(&self) -> Vec<Message> {
        match self.lesson {
            Lesson::FirstGame | Lesson::FindAMine => vec![message!("find-a-mine-intro")],
            Lesson::OneNumber => vec![message!("one-number-intro")],
            Lesson::Chording => vec![message!("chording-intro")],
            Lesson::Subtraction => {
                vec![message!("subtraction-intro"), message!("patterns-1-1-html")]
            }
            Lesson::Patterns => vec![message!("patterns-intro"), message!("patterns-1-2-html")],
            Lesson::LongPatterns => {
                vec![message!("patterns-1-2-1-html"), message!("patterns-1-2-2-1-html")]
            }
            Lesson::HiddenPatterns => vec![message!("patterns-disguised-html")],
            Lesson::SeveralNumbers => vec![message!("groups-intro")],
            Lesson::Suppose => vec![message!("suppose-intro")],
            Lesson::Counting => vec![message!("counting-intro")],
            Lesson::Guessing => vec![message!("guessing-intro"), message!("guessing-even-bets")],
        }
    }
}

pub async fn show(visitor: Visitor) -> Result<Html<String>> {
    let lessons = visitor.app.puzzles.store.lessons(visitor.player).await?;
    visitor.render(&CoursePage { frame: Frame::of(&visitor).await?, lessons })
}

pub async fn lesson(
    visitor: Visitor,
    paths::OneLesson { skill: lesson }: paths::OneLesson,
) -> Result<Response> {
    if lesson == Lesson::FirstGame {
        return Ok(visitor.redirect(paths::Tutorial).into_response());
    }
    let progress = visitor
        .app
        .puzzles
        .store
        .lessons(visitor.player)
        .await?
        .remove(&lesson)
        .unwrap_or_default();
    Ok(visitor
        .render(&LessonPage { frame: Frame::of(&visitor).await?, lesson, progress })?
        .into_response())
}

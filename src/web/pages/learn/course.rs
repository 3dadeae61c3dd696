//! The course, and a player's progress through it.

use std::collections::HashMap;

use askama::Template;
use axum::Form;
use axum::response::{Html, Redirect};

use crate::engine::coach::{Drill, Skill};
use crate::text::{message, names};
use crate::web::components::{Diagram, Frame};
use crate::web::{Fields, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/learn/course.html")]
struct CoursePage {
    frame: Frame,
    scores: HashMap<String, u8>,
    /// The random seed that generates the practice puzzles linked from the list of lessons.
    seed: u32,
}

impl CoursePage {
    fn score(&self, skill: Skill) -> Option<u8> {
        self.scores.get(&skill.to_string()).copied()
    }
}

pub async fn show(visitor: Visitor) -> Result<Html<String>> {
    let (frame, scores) = (
        Frame::of(&visitor).await?,
        visitor.app.practice.store.lesson_scores(visitor.player).await?,
    );
    visitor.render(&CoursePage { frame, scores, seed: rand::random() })
}

/// Saves the score of a lesson's drills, and redirects to the next lesson.
pub async fn finish(
    mut visitor: Visitor,
    paths::Drill { skill }: paths::Drill,
    Form(fields): Form<Fields>,
) -> Result<Redirect> {
    visitor.refuse_stale(&fields)?;
    let player = visitor.enrol(&fields).await?;
    let score = fields.choice("score").unwrap_or(0).min(Drill::RUN);
    visitor.app.practice.store.finish_lesson(player, &skill.to_string(), score).await?;
    let next = skill.next().map(|next| format!("#{next}")).unwrap_or_default();
    Ok(Redirect::to(&(visitor.site.links.to(paths::Learn) + &next)))
}

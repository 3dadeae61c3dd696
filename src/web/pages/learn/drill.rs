//! A drill: one position on which to practise a skill.

use askama::Template;
use axum::extract::Query;
use axum::response::Html;

use crate::coach::{Answer, Drill, Skill};
use crate::rules::Size;
use crate::web::components::{Diagram, Frame};
use crate::web::error::Result;
use crate::web::fields::{Fields, place_in};
use crate::web::render::render;
use crate::web::visitor::Visitor;
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/learn/drill.html")]
struct DrillPage {
    frame: Frame,
    drill: Drill,
    seed: u32,
    diagram: Diagram,
    answer: Option<Answer>,
}

impl DrillPage {
    fn title(&self) -> &'static str {
        match self.drill.skill {
            Skill::OneNumber => "Reading one number",
            Skill::Subtraction => "Subtraction",
            Skill::Patterns => "Patterns",
            Skill::SeveralNumbers => "Several numbers",
            Skill::Counting => "Counting mines",
            Skill::Guessing => "Guessing well",
            Skill::Chording => "Chording",
        }
    }
}

/// A drill is named by its seed and answered in the query, so it stores nothing.
pub async fn show(
    visitor: Visitor,
    paths::Drill { skill }: paths::Drill,
    Query(query): Query<Fields>,
) -> Result<Html<String>> {
    let seed: u32 = query.choice("seed").unwrap_or_else(rand::random);
    let chosen = query.iter().find_map(|(name, _)| {
        place_in(name).and_then(|(row, col)| Size::DRILL.grid().square(row, col))
    });
    let (drill, answer) = visitor.site.app.drill(skill, seed.into(), chosen).await?;

    let mut diagram = Diagram::of(drill.board.clone());
    match &answer {
        None => {
            diagram.buttons =
                drill.board.grid().squares().filter(|&square| drill.offers(square)).collect();
        }
        Some(answer) => {
            diagram.marks.clone_from(&answer.advice.marks);
            diagram.played = chosen;
            diagram.odds = (skill == Skill::Guessing).then(|| drill.odds.clone());
        }
    }
    render(
        visitor.language,
        &DrillPage { frame: visitor.frame().await?, drill, seed, diagram, answer },
    )
}

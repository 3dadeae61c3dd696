//! A drill: one position on which to practise a skill.

use askama::Template;
use axum::extract::Query;
use axum::response::Html;

use crate::engine::coach::{Answer, Drill, Mark, Skill};
use crate::engine::rules::Size;
use crate::text::{Message, message, names};
use crate::web::components::{Diagram, Frame};
use crate::web::fields::{Fields, place_in};
use crate::web::{Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/learn/drill.html")]
struct DrillPage {
    frame: Frame,
    drill: Drill,
    seed: u32,
    /// The index of this drill in the lesson's series of drills, from 0.
    round: u8,
    /// The number of the lesson's earlier practice puzzles that were solved at the first try.
    score: u8,
    is_retry: bool,
    diagram: Diagram,
    answer: Option<Answer>,
}

impl DrillPage {
    fn title(&self) -> Message {
        names::skill(self.drill.skill)
    }

    fn address(&self, round: u8, score: u8, is_retry: bool) -> String {
        let mut query = vec![
            ("seed", self.seed.to_string()),
            ("round", round.to_string()),
            ("score", score.to_string()),
        ];
        query.extend(is_retry.then(|| ("retry", "on".to_owned())));
        self.frame.links.with_query(paths::Drill { skill: self.drill.skill }, query)
    }

    fn is_wrong(&self) -> bool {
        self.answer.as_ref().is_some_and(|answer| !answer.is_right)
    }

    /// Returns how many of a lesson's practice puzzles were solved at the first try, including the current one.
    fn new_score(&self) -> u8 {
        self.score + u8::from(self.answer.is_some() && !self.is_wrong() && !self.is_retry)
    }

    fn is_last(&self) -> bool {
        self.round + 1 == Drill::RUN
    }

    fn question(&self) -> Message {
        match self.drill.wanted() {
            Mark::Safe | Mark::Mine | Mark::Conflict => message!("drill-find-safe"),
            Mark::Guess => message!("drill-find-guess"),
            Mark::Clue => message!("drill-find-chord"),
        }
    }
}

/// Serves a lesson's practice puzzle, or marks an answer to it. All state is in the query, so nothing is stored.
pub async fn show(
    visitor: Visitor,
    paths::Drill { skill }: paths::Drill,
    Query(query): Query<Fields>,
) -> Result<Html<String>> {
    // The default seed comes from the date, so that Back or a reload shows the same puzzle.
    let days_seed = || u32::try_from(visitor.app.clock.today().0).unwrap_or(0);
    let seed: u32 = query.choice("seed").unwrap_or_else(days_seed);
    let round = query.choice("round").unwrap_or(0).min(Drill::RUN - 1);
    let (score, is_retry) = (query.choice("score").unwrap_or(0).min(round), query.is_on("retry"));
    let chosen = query.iter().find_map(|(name, _)| {
        place_in(name).and_then(|(row, col)| Size::DRILL.grid().square(row, col))
    });
    let (drill, answer) = visitor.app.coach.drill(skill, seed.into(), round, chosen).await?;

    let mut diagram = Diagram::of(drill.board.clone());
    match &answer {
        None => {
            diagram.buttons =
                drill.board.grid().squares().filter(|&square| drill.offers(square)).collect();
        }
        Some(answer) => {
            diagram.show_advice(&answer.advice);
            diagram.played = chosen;
            if skill == Skill::Guessing {
                diagram.show_odds(&drill.odds);
            }
        }
    }
    visitor.render(&DrillPage {
        frame: Frame::of(&visitor).await?,
        drill,
        seed,
        round,
        score,
        is_retry,
        diagram,
        answer,
    })
}

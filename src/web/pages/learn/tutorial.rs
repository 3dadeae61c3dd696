//! The tutorial. Its moves are carried in the address, so that nothing is stored until the visitor leaves it for a game.

use askama::Template;
use axum::Form;
use axum::extract::Query;
use axum::response::{Html, Redirect};

use crate::app::{Mode, Replaces};
use crate::engine::coach::{self, Advice, Mark};
use crate::engine::puzzle::{Slip, Tutorial, TutorialStep};
use crate::engine::rules::{Kind, Move, Variant};
use crate::engine::solver::Budget;
use crate::model::Token;
use crate::text::message;
use crate::web::components::{Diagram, Frame};
use crate::web::{Error, Fields, Result, Visitor, filters, paths};

/// The limit on solver work for a hint. The board is so small that it runs on the thread of the request.
const STEPS_TO_HINT: usize = 100_000;

#[derive(Template)]
#[template(path = "pages/learn/tutorial.html")]
struct TutorialPage {
    frame: Frame,
    step: TutorialStep,
    /// The number of the step, from 1.
    number: usize,
    /// The moves so far, as the form carries them.
    played: Vec<String>,
    diagram: Diagram,
    slip: Option<Slip>,
    /// Whether the board shows a safe square, with its proof.
    is_helping: bool,
}

impl TutorialPage {
    /// Returns what this step asks the player to do, for the sentence that says how to do it on their device.
    fn action(&self) -> &'static str {
        match self.step {
            TutorialStep::Flag => "flag",
            TutorialStep::Win => "both",
            _ => "press",
        }
    }
}

/// Plays the moves in the query, and then the press that sent it. Returns why that press was refused, if it was.
fn replay(tutorial: &mut Tutorial, query: &Fields) -> Option<Slip> {
    let grid = tutorial.board().grid();
    for action in query.all("move").filter_map(|text| Move::parse(text, grid).ok()) {
        // An address that was edited by hand just loses its bad moves.
        _ = tutorial.press(action.square()?, matches!(action, Move::Flag(_)));
    }
    tutorial.press(query.pressed_square(grid)?, query.mode() == Mode::Flag).err()
}

fn draw(tutorial: &Tutorial, is_helping: bool) -> Diagram {
    let board = tutorial.board();
    let (grid, mut diagram) = (board.grid(), Diagram::of(board.clone()));
    (diagram.is_main, diagram.start) = (true, tutorial.target());
    if let Some(clue) = tutorial.clue() {
        let area = grid.neighbours(clue).collect();
        diagram.show_advice(&Advice { area, ..Advice::default() }.mark(clue, Mark::Clue));
    } else if is_helping {
        let hint = coach::hint(&board, grid.middle(), &mut Budget::of(STEPS_TO_HINT));
        diagram.show_advice(&hint.ok().flatten().unwrap_or_default());
    }
    diagram
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let mut tutorial = Tutorial::new().ok_or(Error::NotFound)?;
    let (slip, step) = (replay(&mut tutorial, &query), tutorial.step());
    let is_helping = step == TutorialStep::Win && (slip.is_some() || query.is_on("help"));
    let mut diagram = draw(&tutorial, is_helping);
    diagram.focused = query
        .pressed_square(diagram.board.grid())
        .filter(|_| step != TutorialStep::Done)
        .map(|pressed| tutorial.target().unwrap_or(pressed));
    let text = |action: &Move| {
        let (row, col) = action.square()?.row_and_col();
        Some(format!("{} {row} {col}", if matches!(action, Move::Flag(_)) { "f" } else { "o" }))
    };
    visitor.render(&TutorialPage {
        frame: Frame::of(&visitor).await?,
        number: Tutorial::STEPS.min(tutorial.moves.len() + 1),
        played: tutorial.moves.iter().filter_map(text).collect(),
        step,
        diagram,
        slip,
        is_helping,
    })
}

/// Leaves the tutorial for a game. Finishing it deals a no-guess board, and skipping it leads to the player's own game.
pub async fn leave(mut visitor: Visitor, Form(fields): Form<Fields>) -> Result<Redirect> {
    let mut tutorial = Tutorial::new().ok_or(Error::NotFound)?;
    replay(&mut tutorial, &fields);
    // The tutorial is offered only to a visitor who is not a player yet, so this is what remembers a skip.
    let player = visitor.enrol_to_play(&fields).await?;
    if tutorial.step() != TutorialStep::Done {
        return Ok(visitor.redirect(paths::Home));
    }
    visitor.app.puzzles.store.pass_tutorial(player).await?;
    let kind = Kind { variant: Variant::NoGuess, ..Kind::default() };
    let id = visitor
        .app
        .games
        .deal(player, kind, Token::parse(fields.text("ticket")), Replaces::Shown(None))
        .await?;
    Ok(visitor.redirect(paths::Game { id }))
}

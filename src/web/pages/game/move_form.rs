//! The form that makes moves, whether typed, clicked without script or sent by the script.

use super::controls::{Focus, Tool};
use crate::app::{Batch, MoveInput, Numbering, Source};
use crate::engine::rules::{Cell, Grid};
use crate::model::{Token, in_ascii};
use crate::text::message;
use crate::web::fields::{Fields, place_in};
use crate::web::{Error, Result};

const MAX_MOVES_PER_REQUEST: usize = 500;

pub fn read(fields: &Fields) -> Result<Batch> {
    let (mode, is_box_idle) = (fields.mode(), is_box_idle(fields));
    let input = |(name, value): (&str, &str)| match name {
        "move" => (!is_box_idle).then(|| MoveInput::Text(in_ascii(value).into())),
        "button" => Some(MoveInput::Button(value.to_owned())),
        // A square's value is the glyph that it showed.
        _ => place_in(name).map(|(row, col)| {
            let shown = value.chars().next().and_then(Cell::from_glyph);
            MoveInput::Square { row, col, shown, mode }
        }),
    };
    let inputs: Vec<MoveInput> = fields.iter().filter_map(input).collect();
    if inputs.len() > MAX_MOVES_PER_REQUEST {
        return Err(Error::Invalid(message!(
            "error-too-many-moves",
            limit = MAX_MOVES_PER_REQUEST
        )));
    }
    Ok(Batch { inputs, source: source(fields)? })
}

/// The control that the player used, which the next page gives the focus back to.
pub fn focus(fields: &Fields, grid: Grid) -> Option<Focus> {
    Some(match read(fields).ok()?.moves(grid, false).ok()?.pop() {
        None => Focus::Board,
        Some(_) if fields.is_on("typed") => Focus::Tool(Tool::Typed),
        Some(last) => last.square().map_or(Focus::Tool(Tool::for_move(last)), Focus::Square),
    })
}

/// The box for typing a move is in the board's form, so that it shares the mode. A browser sends it
/// whatever is pressed, but it holds a move only if it was the box that was sent, with text in it.
fn is_box_idle(fields: &Fields) -> bool {
    if fields.is_on("typed") {
        return fields.text("move").trim().is_empty();
    }
    fields.is_on("has_box")
        && fields.iter().any(|(name, _)| name == "button" || place_in(name).is_some())
}

fn source(fields: &Fields) -> Result<Source> {
    let revision = fields.text("revision").parse().ok();
    let Some(client) = fields.get("page") else { return Ok(Source::Form { revision }) };
    match (Token::parse(client), fields.text("after").parse(), revision) {
        (Some(client), Ok(after), Some(revision)) => {
            Ok(Source::Script(Numbering { client, after, revision }))
        }
        _ => Err(Error::Invalid(message!("error-numbering"))),
    }
}

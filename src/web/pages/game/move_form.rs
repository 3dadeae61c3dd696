//! Parsing the form that carries moves, whether they were typed, clicked without JavaScript or sent by JavaScript.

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
        "move" if is_box_idle => None,
        "move" if fields.is_on("turned") => Some(MoveInput::Text(unturn(&in_ascii(value)))),
        "move" => Some(MoveInput::Text(in_ascii(value).into())),
        "button" => Some(MoveInput::Button(value.to_owned())),
        // A square's form value is the character that it showed when it was clicked.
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

/// Returns the square or button that submitted a move, so that the next page can give it the keyboard focus.
pub fn focus(fields: &Fields, grid: Grid) -> Option<Focus> {
    Some(match read(fields).ok()?.moves(grid, false).ok()?.pop() {
        None => Focus::Board,
        Some(_) if fields.is_on("typed") => Focus::Tool(Tool::Typed),
        Some(last) => last.square().map_or(Focus::Tool(Tool::for_move(last)), Focus::Square),
    })
}

/// Whether to ignore the text field for typing a move: it is empty, or was only sent along with a click elsewhere.
fn is_box_idle(fields: &Fields) -> bool {
    if fields.is_on("typed") {
        return fields.text("move").trim().is_empty();
    }
    fields.is_on("has_box")
        && fields
            .iter()
            .any(|(name, _)| matches!(name, "button" | "help") || place_in(name).is_some())
}

/// Swaps the numbers of a move that was typed beside a board that is shown with its rows and columns swapped.
fn unturn(typed: &str) -> String {
    let (verb, place) = typed.split_at(typed.find(char::is_numeric).unwrap_or(typed.len()));
    let numbers: Vec<&str> = place.rsplit([' ', ',']).collect();
    format!("{verb}{}", numbers.join(" "))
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

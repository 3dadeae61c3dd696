//! Reads the moves of a request, whether typed, clicked without script or sent by the script.

use super::controls::{Focus, Mode, Tool};
use crate::app::{Batch, Numbering, Source};
use crate::model::Token;
use crate::rules::{Cell, Grid, Move, MoveError};
use crate::web::fields::Fields;

const MAX_MOVES_PER_REQUEST: usize = 500;

#[derive(Debug, thiserror::Error)]
pub enum MoveFormError {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("A request may hold at most {MAX_MOVES_PER_REQUEST} moves.")]
    TooMany,
    #[error(
        "Numbered moves need a page of 16 digits and small letters, and whole numbers for after and revision."
    )]
    Numbering,
}

/// An error, and the text of the move that it is in.
#[derive(Debug)]
pub struct InvalidMove {
    pub error: MoveFormError,
    pub typed: String,
}

impl From<MoveFormError> for InvalidMove {
    fn from(error: MoveFormError) -> Self {
        Self { error, typed: String::new() }
    }
}

/// Whether reading these fields depends on the player's settings.
pub fn has_pressed_square(fields: &Fields) -> bool {
    fields.iter().any(|(name, _)| place_in(name).is_some())
}

/// Reads every move or none. `chording` says what pressing a number does.
pub fn read(fields: &Fields, grid: Grid, chording: bool) -> Result<Batch, InvalidMove> {
    let mut moves = Vec::new();
    for (name, value) in fields.iter() {
        if name == "move" || name == "button" {
            let invalid =
                |error: MoveError| InvalidMove { error: error.into(), typed: value.to_owned() };
            moves.push(Move::parse(value, grid).map_err(invalid)?);
        } else if let Some((row, col)) = place_in(name) {
            let square =
                grid.square(row, col).ok_or(MoveFormError::Move(MoveError::BadSquare(grid)))?;
            // A square submits the glyph that it showed. Acting on that, not on what the square
            // is by now, keeps a form that is sent twice from planting a flag and lifting it.
            moves.push(match (Mode::of(fields), value.chars().next().and_then(Cell::from_glyph)) {
                (_, Some(Cell::Open(_))) if chording => Move::Chord(square),
                (Mode::Flag, Some(Cell::Flag)) => Move::Unflag(square),
                (Mode::Flag, _) => Move::Flag(square),
                (Mode::Open, _) => Move::Open(square),
            });
        }
    }
    if moves.len() > MAX_MOVES_PER_REQUEST {
        return Err(MoveFormError::TooMany.into());
    }
    Ok(Batch { moves, source: source(fields)? })
}

/// Where the player was when they sent this form.
pub fn focus(fields: &Fields, batch: &Batch) -> Option<Focus> {
    if fields.is_on("typed") {
        return Some(Focus::TypedMove);
    }
    let &last = batch.moves.last()?;
    Some(last.square().map_or(Focus::Tool(tool(last)), Focus::Square))
}

/// The help that a button asked for. Unlike a move that was spelled out, it may be a slip.
pub fn pressed_for_help(fields: &Fields, grid: Grid) -> Option<Tool> {
    Move::parse(fields.get("button")?, grid).ok().filter(|action| action.is_help()).map(tool)
}

fn tool(action: Move) -> Tool {
    match action {
        Move::Hint => Tool::Hint,
        Move::Odds(_) => Tool::Odds,
        _ => Tool::Pause,
    }
}

fn source(fields: &Fields) -> Result<Source, MoveFormError> {
    let revision = fields.text("revision").parse().ok();
    let Some(page) = fields.get("page") else { return Ok(Source::Form { revision }) };
    match (Token::parse(page), fields.text("after").parse(), revision) {
        (Some(sender), Ok(after), Some(revision)) => {
            Ok(Source::Script(Numbering { sender, after, revision }))
        }
        _ => Err(MoveFormError::Numbering),
    }
}

/// The row and column in a square's name, such as `r3c4`.
pub fn place_in(name: &str) -> Option<(usize, usize)> {
    let (row, col) = name.strip_prefix('r')?.split_once('c')?;
    Some((row.parse().ok()?, col.parse().ok()?))
}

//! The moves of one request. They are parsed only once the game is loaded, since that needs the board's size.

use strum::Display;

use crate::app::error::InvalidMove;
use crate::engine::rules::{Cell, Grid, Move, MoveError};
use crate::model::Token;

#[derive(Clone, Debug)]
pub struct Batch {
    pub inputs: Vec<MoveInput>,
    pub source: Source,
}

/// A move as the request gave it, before it is parsed.
#[derive(Clone, Debug)]
pub enum MoveInput {
    /// A move as text, such as `open 1 2`, from a person or a program.
    Text(String),
    /// A move sent by a button, as text. Unlike a typed move, it needs confirming if it would make the game unranked.
    Button(String),
    /// A square that was pressed on a page without JavaScript. `shown` is what the square displayed.
    Square { row: usize, col: usize, shown: Option<Cell>, mode: Mode },
    /// A move that the server makes for the player, such as abandoning a game that they have left.
    Made(Move),
}

/// What pressing a covered square does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    #[default]
    Open,
    Flag,
}

/// Who sent a request's moves, with the data needed to detect moves that are sent twice.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// Moves from an HTML form or an API client. `revision` is how many moves the game had when the sender last saw it.
    Form { revision: Option<u32> },
    /// Moves from the site's JavaScript client, which numbers them and resends each until it is acknowledged.
    Script(Numbering),
    /// The moves come from the server, to stop a game that is still unfinished when its race round ends.
    RoundEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Numbering {
    /// A random id of the client, which is new for each load of the page.
    pub client: Token,
    /// How many moves a browser page sent before those in this request. It lets the server skip resent moves.
    pub after: u32,
    /// How many of the game's moves the sender's page already shows, so that the reply can hold only later changes.
    pub revision: u32,
}

impl Batch {
    /// Returns the move with which a player abandons a game by their own choice.
    pub fn give_up() -> Self {
        Self {
            inputs: vec![MoveInput::Made(Move::Abandon)],
            source: Source::Form { revision: None },
        }
    }

    /// Returns the move with which the server stops an unfinished race game, without counting it as a loss.
    pub fn cut_off() -> Self {
        Self { source: Source::RoundEnd, ..Self::give_up() }
    }

    /// Parses all the moves, or fails on the first invalid one. `chording` says whether pressing a number chords.
    pub fn moves(&self, grid: Grid, chording: bool) -> Result<Vec<Move>, InvalidMove> {
        self.inputs.iter().map(|input| input.read(grid, chording)).collect()
    }

    /// Whether any of the moves is a click on a square, sent from a page without JavaScript.
    pub fn has_pressed_square(&self) -> bool {
        self.inputs.iter().any(|input| matches!(input, MoveInput::Square { .. }))
    }

    /// Returns how many of a game's moves the requesting page shows, or `None` unless the site's JavaScript sent this.
    pub fn shown_revision(&self) -> Option<u32> {
        match self.source {
            Source::Form { .. } | Source::RoundEnd => None,
            Source::Script(numbering) => Some(numbering.revision),
        }
    }
}

impl MoveInput {
    fn read(&self, grid: Grid, chording: bool) -> Result<Move, InvalidMove> {
        match *self {
            Self::Text(ref text) | Self::Button(ref text) => {
                Move::parse(text, grid).map_err(|error| InvalidMove { error, text: text.clone() })
            }
            Self::Square { row, col, shown, mode } => {
                let off_board =
                    InvalidMove { error: MoveError::BadSquare(grid), text: String::new() };
                let square = grid.square(row, col).ok_or(off_board)?;
                // Act on what the square showed, so that a form sent twice does not place a flag and then remove it.
                Ok(match (mode, shown) {
                    (_, Some(Cell::Open(_))) if chording => Move::Chord(square),
                    (Mode::Flag, Some(Cell::Flag)) => Move::Unflag(square),
                    (Mode::Flag, _) => Move::Flag(square),
                    (Mode::Open, _) => Move::Open(square),
                })
            }
            Self::Made(action) => Ok(action),
        }
    }
}

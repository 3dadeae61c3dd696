//! The moves of one request. They are read against their game, since only it knows the board's size.

use strum::Display;

use crate::app::error::InvalidMove;
use crate::engine::rules::{Cell, Grid, Move, MoveError};
use crate::model::Token;

#[derive(Clone, Debug)]
pub struct Batch {
    pub inputs: Vec<MoveInput>,
    pub source: Source,
}

/// A move as it arrived.
#[derive(Clone, Debug)]
pub enum MoveInput {
    /// Spelled out in the move grammar, by a person or a program.
    Text(String),
    /// The same from a button, which may have been pressed by accident.
    Button(String),
    /// A square that was pressed without script.
    Square { row: usize, col: usize, shown: Option<Cell>, mode: Mode },
    /// One that the server makes for the player, such as giving up a game that they have left.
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

/// What sent the batch, which decides how a repeat of it is recognised.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// A plain form or a program, which may say what revision it was showing.
    Form { revision: Option<u32> },
    /// Our script, which repeats every move until it is answered.
    Script(Numbering),
    /// The server, cutting off a race's game because its round is over.
    RoundEnd,
}

#[derive(Clone, Copy, Debug)]
pub struct Numbering {
    /// Names one load of the page.
    pub client: Token,
    /// How many moves the sender made before the first of this batch.
    pub after: u32,
    /// The revision that the sender shows.
    pub revision: u32,
}

impl Batch {
    /// Ends a game by its player's own choice.
    pub fn give_up() -> Self {
        Self {
            inputs: vec![MoveInput::Made(Move::Abandon)],
            source: Source::Form { revision: None },
        }
    }

    /// Ends a race's game against its player's will, so that it counts as no loss.
    pub fn cut_off() -> Self {
        Self { source: Source::RoundEnd, ..Self::give_up() }
    }

    /// Reads every move or none. `chording` says whether pressing a number chords.
    pub fn moves(&self, grid: Grid, chording: bool) -> Result<Vec<Move>, InvalidMove> {
        self.inputs.iter().map(|input| input.read(grid, chording)).collect()
    }

    /// Whether [`Self::moves`] depends on the player's setting for chording.
    pub fn has_pressed_square(&self) -> bool {
        self.inputs.iter().any(|input| matches!(input, MoveInput::Square { .. }))
    }

    /// The revision that a reply may build on, instead of sending the whole board.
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
                // Acting on what the square showed, not on what it is by now, keeps a form that
                // is sent twice from planting a flag and then lifting it.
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

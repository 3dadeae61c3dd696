//! Converts the errors of `engine` and `model` into messages for the player.

use super::message::{Message, message};
use super::proofs::places;
use crate::engine::formats::{self, LayoutError, PositionError};
use crate::engine::generator::NoBoardFound;
use crate::engine::rules::{Grid, MoveError, SizeError};
use crate::engine::solver;
use crate::engine::solver::Conflict;
use crate::model::{NameError, Spoiler};

impl From<MoveError> for Message {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::UnknownVerb => message!("error-move-verb"),
            MoveError::BadSquare(grid) => {
                message!("error-move-square", rows = grid.rows(), cols = grid.cols())
            }
        }
    }
}

impl From<SizeError> for Message {
    fn from(error: SizeError) -> Self {
        let limit = Grid::MAX_SIDE;
        match error {
            SizeError::Rows => message!("error-size-rows", limit),
            SizeError::Cols => message!("error-size-cols", limit),
            SizeError::Mines { grid, most } => {
                message!("error-size-mines", limit = most, rows = grid.rows(), cols = grid.cols())
            }
            SizeError::NoRoom(grid) => {
                message!("error-size-no-room", limit, rows = grid.rows(), cols = grid.cols())
            }
        }
    }
}

impl From<NoBoardFound> for Message {
    fn from(NoBoardFound(size): NoBoardFound) -> Self {
        message!("error-no-board-found", mines = size.mines())
    }
}

impl From<solver::Error> for Message {
    fn from(error: solver::Error) -> Self {
        match error {
            solver::Error::Impossible => message!("error-impossible"),
            solver::Error::TooHard => message!("error-too-hard"),
        }
    }
}

impl From<NameError> for Message {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Empty => message!("error-name-empty"),
            NameError::TooLong { limit } => message!("error-name-too-long", limit),
            NameError::Invisible(character) => {
                message!("error-name-invisible", code = format!("U+{:04X}", u32::from(character)))
            }
            NameError::Stacked { limit } => message!("error-name-stacked", limit),
            NameError::Taken => message!("error-name-taken"),
        }
    }
}

impl From<&Conflict> for Message {
    fn from(conflict: &Conflict) -> Self {
        match conflict {
            Conflict::Numbers(numbers) => {
                message!("conflict-numbers", count = numbers.len(), places = places(numbers))
            }
            Conflict::Total { least, most } => {
                message!("conflict-total", least, most, is_one = least == most)
            }
        }
    }
}

impl From<Spoiler> for Message {
    fn from(spoiler: Spoiler) -> Self {
        match spoiler {
            Spoiler::TodaysDaily => message!("error-spoils-daily"),
            Spoiler::PastDaily => message!("error-spoils-past-daily"),
            Spoiler::NewChallenge => message!("error-spoils-new-challenge"),
            Spoiler::Challenge => message!("error-spoils-challenge"),
        }
    }
}

impl From<formats::Error> for Message {
    fn from(error: formats::Error) -> Self {
        match error {
            formats::Error::TooLarge { limit_bytes } => {
                message!("file-too-large", kilobytes = limit_bytes / 1024)
            }
            formats::Error::Empty => message!("file-empty"),
            formats::Error::Picture => message!("file-picture"),
            formats::Error::Link => message!("file-link"),
            formats::Error::Id => message!("file-id"),
            formats::Error::Position { line, cause } => bad_position(line, cause),
            formats::Error::Layout(cause) => bad_layout(cause),
        }
    }
}

fn bad_position(line: usize, cause: PositionError) -> Message {
    match cause {
        PositionError::NoHeader => message!("position-no-header", line),
        PositionError::Sides => message!("position-sides", line, limit = Grid::MAX_SIDE),
        PositionError::MoreMinesThan { squares } => message!("position-mines", line, squares),
        PositionError::Character(character) => {
            message!("position-character", line, character = format!("{character:?}"))
        }
        PositionError::Width { found, width } => message!("position-width", line, found, width),
        PositionError::Ragged { found, width } => message!("rows-ragged", line, found, width),
        PositionError::Height { found, height } => message!("position-height", line, found, height),
    }
}

fn bad_layout(cause: LayoutError) -> Message {
    match cause {
        LayoutError::NoHeader => message!("layout-no-header"),
        LayoutError::Sides => message!("layout-sides", limit = Grid::MAX_SIDE),
        LayoutError::Length { mines, expected, found } => {
            message!("layout-length", mines, expected, found)
        }
        LayoutError::OffBoard { x, y } => message!("layout-off-board", x, y),
        LayoutError::Character { line, character } => {
            message!("layout-character", line, character = format!("{character:?}"))
        }
        LayoutError::Ragged { line, found, width } => message!("rows-ragged", line, found, width),
        LayoutError::Number { square, mines } => {
            message!("layout-number", row = square.row(), col = square.col(), mines)
        }
        LayoutError::First { row, col } => message!("layout-first", row, col),
        LayoutError::Json { line } => message!("layout-json", line),
        LayoutError::LinkDigits { expected } => message!("layout-link-digits", expected),
        LayoutError::Twice { x, y } => message!("layout-twice", x, y),
        LayoutError::Hex { line, word } => message!("layout-hex", line, word = format!("{word:?}")),
    }
}

//! The files that Minesweeper tools exchange. `docs/formats.md` describes them.

pub mod mbf;
pub mod mine;
pub mod text;

use crate::rules::{Board, Grid, Layout};

/// Twice what the largest board takes in its most wasteful spelling.
pub const MAX_FILE_BYTES: usize = 256 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Position(Board),
    Layout(Layout),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("it is larger than {} KB, which no board needs", MAX_FILE_BYTES / 1024)]
    TooLarge,
    #[error("it is empty")]
    Empty,
    #[error(transparent)]
    Position(#[from] mine::Error),
    #[error(transparent)]
    Layout(#[from] mbf::Error),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the width and height must each be from 1 to {}", Grid::MAX_SIDE)]
pub struct BadSides;

/// Reads a position or a layout. The contents tell which, so a file's name does not matter.
pub fn read(bytes: &[u8]) -> Result<Contents, Error> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Error::TooLarge);
    }
    let binary_error = match mbf::read(bytes) {
        Ok(layout) => return Ok(Contents::Layout(layout)),
        Err(error) => error,
    };
    let text = text::decode(bytes).ok_or(binary_error)?;
    if text.trim().is_empty() {
        Err(Error::Empty)
    } else if mbf::is_hex(&text) {
        Ok(Contents::Layout(mbf::read_hex(&text)?))
    } else {
        Ok(Contents::Position(mine::read(&text)?))
    }
}

#[cfg(test)]
mod tests;

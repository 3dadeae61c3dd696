//! Telling which format a file is in.

use super::{Error, mbf, mine, text};
use crate::rules::{Board, Layout};

/// Twice what the largest board takes in its most wasteful spelling.
pub const MAX_FILE_BYTES: usize = 256 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Position(Board),
    Layout(Layout),
}

/// Reads a position or a layout. The contents tell which, so a file's name does not matter.
pub fn read(bytes: &[u8]) -> Result<Contents, Error> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Error::TooLarge { limit_bytes: MAX_FILE_BYTES });
    }
    let binary_error = match mbf::read(bytes) {
        Ok(layout) => return Ok(Contents::Layout(layout)),
        Err(error) => error,
    };
    let text = text::decode(bytes).ok_or(Error::Layout(binary_error))?;
    if text.trim().is_empty() {
        Err(Error::Empty)
    } else if mbf::is_hex(&text) {
        Ok(Contents::Layout(mbf::read_hex(&text).map_err(Error::Layout)?))
    } else {
        Ok(Contents::Position(mine::read(&text)?))
    }
}

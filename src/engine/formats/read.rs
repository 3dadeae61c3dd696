//! Detects the format of a board file, and parses it.

use super::contents::{Contents, Total};
use super::{Error, PositionError, drawn, generated, link, mbf, mine, text};

/// The size limit for a board file: twice what the largest board takes in its most verbose format.
pub const MAX_FILE_BYTES: usize = 256 * 1024;

/// Parses a file as one position (a visible board) or as one or more mine layouts. The bytes alone decide the format.
pub fn read(bytes: &[u8]) -> Result<Vec<Contents>, Error> {
    let binary_error = match mbf::read(bytes) {
        Ok(layout) => return Ok(vec![Contents::Layout(layout, None)]),
        Err(_) if is_picture(bytes) => return Err(Error::Picture),
        Err(_) if bytes.len() > MAX_FILE_BYTES => {
            return Err(Error::TooLarge { limit_bytes: MAX_FILE_BYTES });
        }
        Err(error) => error,
    };
    let text = text::decode(bytes).ok_or(Error::Layout(binary_error))?;
    if text.trim().is_empty() {
        return Err(Error::Empty);
    }
    if let Some(layouts) = generated::read(&text) {
        return layouts;
    }
    read_one(&text).map(|contents| vec![contents])
}

/// Parses `text` in the first format that accepts it. If none does, returns the error of the format it most resembles.
fn read_one(text: &str) -> Result<Contents, Error> {
    let hex = mbf::is_hex(text).then(|| mbf::read_hex(text));
    if let Some(Ok(layout)) = hex {
        return Ok(Contents::Layout(layout, None));
    }
    let position = match mine::read(text) {
        Ok(board) => return Ok(Contents::Position(board, Total::Given)),
        Err(error) => error,
    };
    if let Some(layout) = link::read(text).or_else(|| drawn::read(text)) {
        return Ok(Contents::Layout(layout?, None));
    }
    let is_in_pairs = text.split_whitespace().take(3).filter(|word| word.len() == 2).count() == 3;
    let is_one_word = text.split_whitespace().nth(1).is_none();
    match (hex, position) {
        (_, Error::Position { cause, .. })
            if cause == PositionError::NoHeader && text.contains("://") =>
        {
            Err(Error::Link)
        }
        (Some(Err(error)), _) if is_in_pairs => Err(Error::Layout(error)),
        (hex, error @ Error::Position { cause: PositionError::NoHeader, .. }) => {
            let is_id = is_one_word && text.contains(|c: char| c.is_ascii_digit());
            match (mine::read_headless(text), hex) {
                (Some(position), _) => position,
                (None, Some(Err(error))) if !is_id || text.len() > MAX_HEX_ID_LENGTH => {
                    Err(Error::Layout(error))
                }
                (None, _) => Err(if is_id { Error::Id } else { error }),
            }
        }
        (_, error) => Err(error),
    }
}

/// The most hex digits that text can have to be taken for another program's game id, rather than a truncated layout.
const MAX_HEX_ID_LENGTH: usize = 40;

fn is_picture(bytes: &[u8]) -> bool {
    let starts: [&[u8]; 5] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*"];
    starts.iter().any(|start| bytes.starts_with(start))
        || matches!(bytes, [b'B', b'M', _, _, _, _, 0, 0, ..])
        || bytes.get(8..12) == Some(b"WEBP")
        // HEIC and AVIF, as phones save them.
        || bytes.get(4..8) == Some(b"ftyp")
}

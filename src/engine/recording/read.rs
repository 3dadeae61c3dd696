//! Detects a recording's format and parses it. Only RMV and the later MVF versions begin with a magic number.

use super::error::{Cause, Error, RecordingFormat, Result};
use super::event::Recording;
use super::{avf, evf, mvf, rmv};

/// The size limit for a recording file: several times what an hour's play takes in any of the formats.
pub const MAX_RECORDING_BYTES: usize = 4 * 1024 * 1024;

/// A recording format, a function that tests whether a file looks like that format, and the format's parser.
type Reader = (RecordingFormat, fn(&[u8]) -> bool, fn(&[u8]) -> Result<Recording>);

/// The parsers in the order that they are tried. Those with the most reliable format detection come first.
const READERS: [Reader; 5] = [
    (RecordingFormat::Rmv, rmv::resembles, rmv::read),
    (RecordingFormat::Avf, avf::resembles, avf::read),
    (RecordingFormat::Evf, evf::resembles, evf::read),
    (RecordingFormat::Mvf, mvf::resembles, mvf::read),
    (RecordingFormat::Mvf, mvf::resembles_oldest, mvf::read_oldest),
];

pub fn resembles_any(bytes: &[u8]) -> bool {
    READERS.iter().any(|(_, resembles, _)| resembles(bytes))
}

/// Parses a recording with the first matching format that succeeds. Returns `None` if `bytes` look like no format.
pub fn read(bytes: &[u8]) -> Option<std::result::Result<Recording, Error>> {
    let attempts =
        READERS.iter().filter(|(_, resembles, _)| resembles(bytes)).map(|&(format, _, read)| {
            let too_large = Cause::TooLarge { limit_bytes: MAX_RECORDING_BYTES };
            let outcome =
                if bytes.len() > MAX_RECORDING_BYTES { Err(too_large) } else { read(bytes) };
            outcome.map_err(|cause| Error { format, cause })
        });
    let mut first_error = None;
    for attempt in attempts {
        match attempt {
            Ok(_) => return Some(attempt),
            Err(_) => first_error = first_error.or(Some(attempt)),
        }
    }
    first_error
}

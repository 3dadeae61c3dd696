//! Telling which format a recording is in. Only RMV and the later MVF begin with a mark of their own.

use super::error::{Cause, Error, RecordingFormat, Result};
use super::event::Recording;
use super::{avf, evf, mvf, rmv};

/// Several times what an hour's play takes in any of the formats.
pub const MAX_RECORDING_BYTES: usize = 4 * 1024 * 1024;

/// A format, whether a file resembles it, and its reader.
type Reader = (RecordingFormat, fn(&[u8]) -> bool, fn(&[u8]) -> Result<Recording>);

/// Those that are surest of a resemblance come first.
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

/// `None` if it resembles no recording. If it resembles several, any that it can be read as wins.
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

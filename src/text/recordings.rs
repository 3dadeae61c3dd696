//! Messages about imported game recordings, and about files and archives that cannot be imported.

use super::message::{Message, message};
use crate::archive::{Fault, MAX_ENTRIES, MAX_UNPACKED_BYTES};
use crate::engine::recording::{Cause, Error, MAX_RECORDING_BYTES, Rules, Unfit};
use crate::engine::rules::Grid;

impl From<Unfit> for Message {
    fn from(unfit: Unfit) -> Self {
        match unfit {
            Unfit::NotARecording => message!("recording-unknown"),
            Unfit::Unreadable(error) => error.into(),
            Unfit::TooLarge => {
                message!("recording-too-large", megabytes = MAX_RECORDING_BYTES >> 20)
            }
            Unfit::NoOpen => message!("recording-no-open"),
            Unfit::TooManyMoves { limit } => message!("recording-too-many-moves", limit),
        }
    }
}

impl From<Fault> for Message {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Damaged => message!("archive-damaged"),
            Fault::BreaksOff => message!("archive-breaks-off"),
            Fault::Empty => message!("archive-empty"),
            Fault::Unsupported(format) => message!("archive-unsupported", format),
            Fault::Locked => message!("archive-locked"),
            Fault::Nested => message!("archive-nested"),
            Fault::TooMuch => message!(
                "archive-too-much",
                files = MAX_ENTRIES,
                megabytes = MAX_UNPACKED_BYTES >> 20
            ),
        }
    }
}

impl From<Error> for Message {
    fn from(Error { format, cause }: Error) -> Self {
        let format = format.to_string();
        match cause {
            Cause::TooLarge { limit_bytes } => {
                message!("recording-too-large", megabytes = limit_bytes >> 20)
            }
            Cause::TooManyEvents { limit } => message!("recording-too-many-events", format, limit),
            Cause::CutShort => message!("recording-cut-short", format),
            Cause::UnknownVersion(version) => message!("recording-version", format, version),
            Cause::UnknownEvent(kind) => message!("recording-event", format, kind),
            Cause::Sides => message!("recording-sides", format, limit = Grid::MAX_SIDE),
            Cause::Mines => message!("recording-mines", format),
        }
    }
}

/// Returns a warning that an imported game was not played in the standard way (with help, say), or `None` if it was.
pub fn caveat(rules: Rules) -> Option<Message> {
    match rules {
        Rules::Standard => None,
        Rules::KnownBoard => Some(message!("recording-known-board")),
        Rules::Helped => Some(message!("recording-helped")),
        Rules::Forgiving => Some(message!("recording-forgiving")),
        Rules::Unranked => Some(message!("win-unranked-elsewhere")),
        Rules::CutOff => Some(message!("status-cut-off")),
        Rules::OtherMoves => Some(message!("recording-other-moves")),
    }
}

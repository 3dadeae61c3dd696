//! Why a recording could not be read.

use strum::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "UPPERCASE")]
pub enum RecordingFormat {
    Avf,
    Evf,
    Mvf,
    Rmv,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    pub format: RecordingFormat,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    TooLarge {
        limit_bytes: usize,
    },
    TooManyEvents {
        limit: usize,
    },
    CutShort,
    UnknownVersion(u16),
    UnknownEvent(u8),
    /// The board's width or height, or the pixel size of a square, is out of range.
    Sides,
    /// A mine in the recording is off the board or listed twice, or the number of mines differs from its header's.
    Mines,
}

pub(super) type Result<T> = std::result::Result<T, Cause>;

/// The reason that an uploaded file cannot be imported as a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    NotARecording,
    Unreadable(Error),
    TooLarge,
    NoOpen,
    TooManyMoves { limit: u32 },
}

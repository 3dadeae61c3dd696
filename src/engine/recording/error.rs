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
    /// The one that the file resembles.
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
    /// The board's sides, or the side of a square, are out of range.
    Sides,
    /// A mine is off the board or listed twice, or there are not as many as the header says.
    Mines,
}

pub(super) type Result<T> = std::result::Result<T, Cause>;

/// Why a file cannot become a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfit {
    NotARecording,
    Unreadable(Error),
    TooLarge,
    NoOpen,
    TooManyMoves { limit: u32 },
}

//! Reads and writes the replay files of desktop Minesweeper programs. `docs/recordings.md` says what is kept.
//!
//! Every format is parsed into a [`Recording`], which holds the mines and the mouse events but nothing about the
//! player. The [`mouse`] module then turns the events into moves.

mod avf;
mod bytes;
mod error;
mod event;
mod evf;
mod evfs;
mod mouse;
mod mvf;
mod read;
mod rmv;
#[cfg(test)]
mod tests;
mod transcript;
mod write;

pub use error::{Cause, Error, Unfit};
pub use event::{Date, Recording, Rules};
pub use evfs::is_set;
pub use mouse::Playback;
pub use read::{MAX_RECORDING_BYTES, read, resembles_any};
pub use transcript::{Original, Point, Transcript, transcribe};
pub use write::write_evf;

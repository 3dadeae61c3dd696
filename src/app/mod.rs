//! Use cases. This is where the rules meet the clock, the random source and the store.

mod cleanup;
mod clock;
mod coaching;
mod contests;
mod error;
mod games;
mod leaderboard;
mod luck;
mod players;
mod practice;
mod recordings;
mod rooms;
mod state;
mod statistics;
mod uploads;
mod verdicts;
mod workers;

pub use clock::{Clock, Offsets};
pub use coaching::Coaching;
pub use contests::{Challengeable, Daily, Lobby};
pub use error::{Error, Result};
pub use games::{
    Batch, Chosen, Details, GameView, Mode, MoveInput, Numbering, Replaces, ReviewedGame, Source,
};
pub use luck::Luck;
pub use rooms::{BoardChoice, RaceError, RoomCommand, RoomView};
pub use state::{App, new_key, new_token};
pub use statistics::{Detail, Statistics, Summary};
pub use uploads::{
    FileRefusal, FileView, MAX_UPLOAD_BYTES, Spool, SpoolWriter, UploadPart, UploadView,
};
pub use workers::WorkQuota;

pub use crate::store::{SAFETY_COPY_DAYS, Sessions, Visit};

//! Use cases. This is where the rules meet the clock, the random source and the store.

mod cleanup;
mod clock;
mod coaching;
mod contests;
mod error;
mod jobs;
mod leaderboard;
mod luck;
mod play;
mod players;
mod practice;
mod races;
mod recordings;
mod state;
mod statistics;
mod uploads;
mod verdicts;

pub use clock::{Clock, Offsets};
pub use coaching::Coaching;
pub use contests::{Challengeable, Daily, Lobby};
pub use error::{Error, Result};
pub use jobs::Allowance;
pub use luck::Luck;
pub use play::{
    Batch, Chosen, Details, GameView, Input, Mode, Numbering, Replaces, ReviewedGame, Source,
};
pub use races::{BoardChoice, Command, RaceError, RoomView};
pub use state::{App, new_key, new_token};
pub use statistics::{Detail, Statistics, Summary};
pub use uploads::{
    FileView, MAX_UPLOAD_BYTES, Refusal, Spool, SpoolWriter, UploadPart, UploadView,
};

pub use crate::store::{SAFETY_COPY_DAYS, Sessions, Visit};

//! All SQL, over one SQLite file.

mod backups;
mod cap;
mod cleanup;
mod columns;
mod contests;
mod copies;
mod database;
mod erase;
mod error;
mod file;
mod games;
mod kind;
mod parts;
mod players;
mod puzzles;
mod records;
mod restore;
mod rooms;
mod sessions;
mod writer;

pub use copies::{SAFETY_COPY_DAYS, copy};
pub use database::{DiskLimits, Store};
pub use error::{Error, Result};
pub use parts::{ContestStore, GameStore, PlayerStore, PuzzleStore, RecordStore, RoomStore};
pub use puzzles::Answer;
pub use restore::CheckedBackup;
pub use sessions::{Sessions, Visit};

//! The services, which combine the rules with the clock, randomness and the store. `wiring` builds them.

mod backups;
mod cleanup;
mod clock;
mod coach;
mod contests;
mod error;
mod games;
mod players;
mod puzzles;
mod question;
mod random;
mod recordings;
mod records;
mod rooms;
mod wiring;
mod workers;

pub use backups::keep_backing_up;
pub use clock::{Clock, Offsets};
pub use coach::Coaching;
pub use contests::{Challenge, Daily, Lobby};
pub use error::{Error, RaceError, Result};
pub use games::{
    Batch, Challengeable, Chosen, Details, GameView, Mode, MoveInput, Numbering, Replaces,
    ReviewedGame, Source,
};
pub use puzzles::Wanted;
pub use random::{new_key, new_token};
pub use recordings::{
    FileRefusal, FileView, MAX_UPLOAD_BYTES, Spool, SpoolWriter, UploadPart, UploadView,
};
pub use records::{Detail, Luck, Standing, Statistics, Summary, TimeReport};
pub use rooms::{Membership, RoomCommand, RoomView};
pub use wiring::{App, Wiring};
pub use workers::Workers;

pub use crate::store::{Error as StoreError, SAFETY_COPY_DAYS, Sessions, Visit};

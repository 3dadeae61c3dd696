//! All SQL, over one SQLite file.

mod cleanup;
mod contests;
mod database;
mod error;
mod file;
mod games;
mod players;
mod records;
mod sessions;

pub use contests::{Attempt, Contest, Twin};
pub use database::Store;
pub use error::{Error, Result};
pub use file::copy;
pub use games::{GameLabel, Progress, Start};
pub use records::{Endings, Field, Place, PlayedGame, Ranking};

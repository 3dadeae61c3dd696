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

pub use contests::{Attempt, Contest, SameLayoutContest};
pub use database::Store;
pub use error::{Error, Result};
pub use file::copy;
pub use games::{GameLabel, Save, Start};
pub use records::{Endings, Place, PlayedGame, Ranking, RankingScope};

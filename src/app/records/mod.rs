//! Leaderboards and statistics.

mod luck;
mod service;
mod standing;
mod statistics;

pub use luck::Luck;
pub use service::Records;
pub use standing::Standing;
pub use statistics::{Detail, Statistics, Summary};

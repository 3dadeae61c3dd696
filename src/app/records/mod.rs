//! Leaderboards and statistics.

mod luck;
mod service;
mod statistics;

pub use luck::Luck;
pub use service::Records;
pub use statistics::{Detail, Statistics, Summary};

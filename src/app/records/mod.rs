//! Leaderboards and statistics.

mod luck;
mod service;
mod standing;
mod statistics;
mod time_report;

pub use luck::Luck;
pub use service::Records;
pub use standing::Standing;
pub use statistics::{Detail, Statistics, Summary};
pub use time_report::TimeReport;

//! The results of finished games, and the totals and leaderboards derived from them.

pub mod best_scores;
pub mod derived;
mod history;
mod leaderboard;
pub mod results;
mod timings;
mod totals;
mod verdicts;

pub use leaderboard::{RankedRow, load_ranking};

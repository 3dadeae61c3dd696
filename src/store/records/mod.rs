//! Finished games, and what they add up to.

pub mod best_scores;
pub mod derived;
mod history;
mod leaderboard;
pub mod results;
mod totals;
mod verdicts;

pub use leaderboard::{RankedRow, load_ranking};

//! Finished games, and what they add up to.

pub mod best_scores;
mod history;
mod rankings;
pub mod results;
mod strike;

pub use history::{Endings, PlayedGame};
pub use rankings::{Place, Ranking, RankingScope};

//! Rated puzzles, lessons, sprints, and the puzzles made from a player's own mistakes.

mod mistakes;
mod service;
mod sprint;
mod stock;

pub use service::{Puzzles, Wanted};

//! Puzzles and the attempts at them, lessons, sprints, and the puzzles made from players' own mistakes.

mod attempts;
mod encoding;
mod lessons;
mod mistakes;
mod sprints;
mod stock;

pub use attempts::Answer;

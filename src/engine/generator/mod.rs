//! Layouts, drawn from a random source that the caller hands in.

mod classic;
mod deal;
mod hard;
mod no_guess;
mod repair;

pub use classic::classic;
pub use deal::deal;
pub use no_guess::{NoBoardFound, no_guess};

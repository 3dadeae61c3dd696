//! Generates mine layouts, using a random number generator that the caller supplies.

mod classic;
mod deal;
mod grow;
mod hard;
mod no_guess;
mod repair;

pub use classic::classic;
pub use deal::deal;
pub use no_guess::{NoBoardFound, no_guess};

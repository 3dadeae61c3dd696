//! Heavy work, kept off the threads that answer requests, and bounded.

mod lane;
mod solver;

pub use lane::{LOW_PRIORITY, Lane};
pub use solver::Jobs;

//! Heavy work, kept off the threads that answer requests, and bounded.

mod lane;
mod solver;

pub use lane::Lane;
pub use solver::Jobs;

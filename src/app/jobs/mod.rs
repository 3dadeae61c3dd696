//! Heavy work, kept off the threads that answer requests, and bounded.

mod allowance;
mod lane;
mod solver;
mod upload_limits;

pub use allowance::Allowance;
pub use lane::{LOW_PRIORITY, Lane, give_way};
pub use solver::{Jobs, Urgency};
pub use upload_limits::{BLOCK_BYTES, UploadLimits};

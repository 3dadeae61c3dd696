//! Heavy work, kept off the threads that answer requests, and bounded.

mod quota;
mod solver;
mod upload_limits;
mod worker;

pub use quota::WorkQuota;
pub use solver::{SolverPool, Urgency};
pub use upload_limits::{BLOCK_BYTES, UploadLimits};
pub use worker::{LOW_PRIORITY, Worker, lower_priority};

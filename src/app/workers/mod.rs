//! Heavy work: the threads that run it, and how much of it one client may cause.

mod quota;
mod service;
mod solver;
mod worker;

pub use quota::{BLOCK_BYTES, WorkQuota};
pub use service::{Pools, Workers};
pub use solver::Urgency;
pub use worker::{LOW_PRIORITY, lower_priority};

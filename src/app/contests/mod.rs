//! The daily board and challenges.

mod challenge;
mod daily;
mod service;

pub use challenge::Challenge;
pub use daily::Daily;
pub use service::{Contests, Lobby};

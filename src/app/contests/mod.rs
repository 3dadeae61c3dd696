//! The daily board and challenges.

mod challenge;
mod daily;
mod lobby;
mod spoilers;

pub use daily::{Daily, PAST_DAYS};
pub use lobby::Lobby;

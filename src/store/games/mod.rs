//! Games: their boards, their logs of moves, and saving both.

mod create;
mod encoding;
mod load;
mod queue;
mod recordings;
mod save;
mod uploads;

pub use create::make_current;
pub use encoding::{FORMAT, encode_layout, encode_moves};
pub use queue::Queue;

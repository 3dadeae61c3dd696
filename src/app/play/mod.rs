//! Dealing games, making moves in them, and showing them.

mod batch;
mod cache;
mod deal;
mod live_game;
mod moves;
mod snapshot;

pub use batch::{Batch, Numbering, Source};
pub use cache::GameCache;
pub use live_game::{LiveGame, MAX_MOVES_PER_GAME};
pub use snapshot::Snapshot;

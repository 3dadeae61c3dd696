//! Dealing games, making moves in them, and showing them.

mod admit;
mod batch;
mod cache;
mod deal;
mod details;
mod draft;
mod finished;
mod known_boards;
mod layouts;
mod live_game;
mod moves;
mod service;
mod spoilers;
#[cfg(test)]
mod tests;
mod timings;
mod verdicts;
mod view;

pub use batch::{Batch, Mode, MoveInput, Numbering, Source};
pub use cache::GameCache;
pub use deal::{Chosen, Replaces};
pub use details::Details;
pub use finished::{FinishedGame, ReviewedGame};
pub use live_game::LiveGame;
pub use service::{Games, Previews, RaceProgress};
pub use spoilers::Challengeable;
pub use view::GameView;

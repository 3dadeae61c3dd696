//! Dealing games, making moves in them, and showing them.

mod batch;
mod cache;
mod deal;
mod details;
mod finished;
mod known_boards;
mod layouts;
mod live_game;
mod moves;
mod question;
mod resume;
mod view;

pub use batch::{Batch, InvalidMove, Mode, MoveInput, Numbering, Source};
pub use cache::GameCache;
pub use deal::{Chosen, Replaces};
pub use details::Details;
pub use finished::{FinishedGame, ReviewedGame};
pub use live_game::LiveGame;
pub use question::Question;
pub use view::GameView;

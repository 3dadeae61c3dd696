//! Games: their boards, their logs of moves, and saving both.

mod board;
mod create;
mod encoding;
mod load;
mod save;

pub use board::{BoardRow, KindRow};
pub use create::{insert_game, make_current};
pub use encoding::{FORMAT, encode_layout};
pub use load::GameLabel;
pub use save::{Queue, Save, Start};

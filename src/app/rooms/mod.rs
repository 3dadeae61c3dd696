//! Races. Each racer plays an ordinary game, and a room in memory follows them all.

mod commands;
mod error;
mod live_room;
mod rooms;
mod rounds;
mod view;

pub use commands::{BoardChoice, RoomCommand};
pub use error::RaceError;
pub use live_room::LiveRooms;
pub use view::RoomView;

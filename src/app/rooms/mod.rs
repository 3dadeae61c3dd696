//! Races. Each racer plays an ordinary game, and a cached room tracks the progress of all of them.

mod commands;
mod live_room;
mod rounds;
mod service;
mod view;

pub use commands::{BoardChoice, RoomCommand};
pub use live_room::LiveRooms;
pub use service::Rooms;
pub use view::RoomView;

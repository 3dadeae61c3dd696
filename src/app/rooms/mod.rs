//! Races. Each racer plays an ordinary game, and a cached room tracks the progress of all of them.

mod codes;
mod commands;
mod live_room;
mod presence;
mod rounds;
mod service;
mod view;

pub use commands::RoomCommand;
pub use live_room::LiveRooms;
pub use presence::Membership;
pub use service::Rooms;
pub use view::RoomView;

//! Rooms, their seats and their rounds.

mod rooms;
mod rounds;
mod seats;

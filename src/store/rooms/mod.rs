//! Rooms, their seats and their rounds.

mod room;
mod rounds;
mod seats;

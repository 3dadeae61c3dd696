//! Rooms, their seats and their rounds.

mod codes;
mod room;
mod rounds;
mod seats;

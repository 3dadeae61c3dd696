//! The game: its page, dealing, and making moves.

mod controls;
pub mod deal;
mod move_form;
pub mod moves;
mod offer;
pub mod page;
pub mod panel;
mod update;

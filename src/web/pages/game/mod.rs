//! The game: its page, dealing, and making moves.

pub mod again;
mod controls;
pub mod deal;
mod ending;
mod move_form;
pub mod moves;
pub mod naming;
mod offer;
pub mod page;
pub mod panel;
mod size_form;
mod update;

//! Races: the list of a player's rooms and challenges, a room, and its events.

pub mod commands;
pub mod confirm;
pub mod events;
pub mod list;
pub mod room;
mod round_form;
pub mod settings;

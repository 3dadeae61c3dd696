//! Races: the list of a player's rooms and challenges, and a room's pages, forms and events.

pub mod commands;
pub mod confirm;
pub mod events;
pub mod export;
mod invitation;
pub mod join;
pub mod list;
pub mod projector;
pub mod results;
pub mod room;
pub mod settings;
mod setup_form;

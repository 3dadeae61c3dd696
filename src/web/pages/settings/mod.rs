//! A player's settings.

mod form;
pub mod page;

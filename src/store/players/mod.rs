//! Players: their names, keys and settings.

mod delete;
mod list;
mod merge;
mod profile;

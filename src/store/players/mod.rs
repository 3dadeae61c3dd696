//! Players: their names, keys and settings.

mod create;
mod delete;
mod list;
mod merge;
mod profile;

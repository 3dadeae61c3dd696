//! Players: their names, keys and settings.

mod merge;
mod profile;
mod settings;

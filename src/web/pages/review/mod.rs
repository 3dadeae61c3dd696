//! A finished game's review, and its layout as a file.

pub mod layout;
pub mod page;
mod replay;
mod steps;

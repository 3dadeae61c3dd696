//! A finished game's review page, and its downloads.

pub mod download;
pub mod page;
mod replay;
mod steps;

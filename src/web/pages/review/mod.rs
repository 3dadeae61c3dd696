//! A finished game's review page, and its downloads.

pub mod download;
pub mod page;
mod place;
mod replay;
mod steps;
mod story;
mod views;

//! Server-rendered Minesweeper that plays in any browser, with or without JavaScript.
//!
//! The product is the `minesweeper` binary, and [`run`] is all that this library promises.
//! `docs/architecture.md` is the map of what lies behind it.

mod app;
mod cli;
mod generator;
mod rules;
mod store;
mod web;

pub use cli::run;

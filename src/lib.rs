//! Server-rendered Minesweeper that plays in any browser, with or without JavaScript.
//!
//! The product is the `minesweeper` binary, and [`run`] is all that this library promises.
//! `docs/architecture.md` is the map of what lies behind it.

#![cfg_attr(
    feature = "unstable-bench",
    allow(clippy::must_use_candidate, clippy::missing_errors_doc, reason = "it is not a real API")
)]

mod app;
mod archive;
mod cli;
mod engine;
mod model;
mod store;
mod text;
mod web;

pub use cli::run;

/// The core, for this project's benchmarks alone. It may change in any release.
#[cfg(feature = "unstable-bench")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::engine::coach::{Mark, Timing, first_hint, hint, review};
    pub use crate::engine::fair::lay;
    pub use crate::engine::generator::{classic, deal, no_guess};
    pub use crate::engine::proof::{Goal, Method, prove};
    pub use crate::engine::recording::{
        Original, Point, Rules, Transcript, read as read_recording, write_evf,
    };
    pub use crate::engine::rules::{
        Board, Cell, Clicks, Figures, Game, Grid, Layout, Level, Move, Size, Square, Status,
        TimedMove, Variant,
    };
    pub use crate::engine::solver::{Budget, Odds, clear, odds};
}

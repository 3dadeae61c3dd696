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
mod coach;
mod fair;
mod formats;
mod generator;
mod model;
mod proof;
mod recording;
mod rules;
mod solver;
mod store;
mod strategy;
mod text;
mod web;

pub use cli::run;

/// The core, for this project's benchmarks alone. It may change in any release.
#[cfg(feature = "unstable-bench")]
#[doc(hidden)]
pub mod unstable {
    pub use crate::coach::{Mark, first_hint, hint, review};
    pub use crate::fair::lay;
    pub use crate::generator::{classic, deal, no_guess};
    pub use crate::proof::Method;
    pub use crate::recording::{
        Original, Point, Rules, Transcript, read as read_recording, write_evf,
    };
    pub use crate::rules::{
        Board, Cell, Clicks, Figures, Game, Grid, Layout, Level, Move, Size, Square, Status,
        TimedMove, Variant,
    };
    pub use crate::solver::{Budget, Odds, clear, odds};
}

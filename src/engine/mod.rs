//! The game and everything that reasons about it. Nothing here does I/O or reads a clock, and the caller
//! supplies all randomness.

pub mod coach;
pub mod fair;
pub mod formats;
pub mod generator;
pub mod proof;
pub mod puzzle;
pub mod recording;
pub mod rules;
pub mod solver;
pub mod strategy;

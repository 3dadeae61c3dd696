//! The request handlers, each with its template's struct. Modules are named after the files in `templates/pages`.

pub mod analyze;
pub mod challenge;
pub mod daily;
pub mod error;
pub mod game;
pub mod leaderboard;
pub mod learn;
pub mod manifest;
pub mod player;
pub mod puzzles;
pub mod races;
pub mod recordings;
pub mod review;
pub mod settings;
pub mod stats;

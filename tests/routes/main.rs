//! The site from outside, over HTTP.

#![cfg(test)]

#[path = "../support/mod.rs"]
mod support;

mod analyze;
mod any_input;
mod challenges;
mod clocks;
mod cookies;
mod daily;
mod data_file;
mod deleting;
mod endings;
mod faults;
mod forms;
mod heavy_work;
mod hints;
mod history;
mod hosting;
mod languages;
mod leaderboard;
mod learn;
mod limits;
mod moderation;
mod navigation;
mod no_guess;
mod numbering;
mod players;
mod playing;
mod practice;
mod privacy;
mod puzzles;
mod races;
mod recordings;
mod records;
mod released_data;
mod resending;
mod restoring;
mod review;
mod sharing;
mod statistics;
mod timing;
mod undo;
mod upkeep;
mod variants;

//! The site from outside, over HTTP.

#![cfg(test)]

#[path = "../support/mod.rs"]
mod support;

mod analyze;
mod challenges;
mod daily;
mod forms;
mod hints;
mod hosting;
mod leaderboard;
mod learn;
mod moderation;
mod no_guess;
mod numbering;
mod players;
mod playing;
mod privacy;
mod records;
mod review;
mod statistics;

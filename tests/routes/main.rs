//! The site from outside, over HTTP.

#![cfg(test)]

#[path = "../support/mod.rs"]
mod support;

mod analyze;
mod forms;
mod hints;
mod hosting;
mod learn;
mod no_guess;
mod numbering;
mod playing;
mod privacy;
mod records;
mod review;

//! The site from outside, over HTTP.

#![cfg(test)]

#[path = "../support/mod.rs"]
mod support;

mod forms;
mod hosting;
mod no_guess;
mod numbering;
mod playing;
mod privacy;
mod records;

//! Races.

mod pages;
mod playing;
mod race;
mod results;

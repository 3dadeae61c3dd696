//! Races.

mod classroom;
mod lives;
mod pages;
mod playing;
mod race;
mod results;

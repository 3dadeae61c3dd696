//! The real binary on a real SQLite file, and ways to play against it.

#![allow(dead_code, unused_imports, reason = "each test binary uses its own share")]

mod clock;
mod command;
mod events;
mod files;
mod page;
mod player;
mod puzzles;
mod recording;
mod server;
mod site;

pub use clock::Clock;
pub use command::run;
pub use events::Events;
pub use files::files_in;
pub use page::Page;
pub use player::Player;
pub use puzzles::Answers;
pub use recording::{arbiter_file, file_head, zip_of};
pub use server::Server;
pub use site::{ANY_FORM, FORMS, Site};

pub const BINARY: &str = env!("CARGO_BIN_EXE_minesweeper");

/// A Beginner board on which `open 1 1` clears the first seven rows.
pub const BEGINNER: &str = "
    .........
    .........
    .........
    .........
    .........
    .........
    .........
    *.*.*.*.*
    **.*.*..*";

pub fn words(picture: &str) -> Vec<&str> {
    picture.split_whitespace().collect()
}

/// The row and column of each `glyph` in a picture.
pub fn places(picture: &str, glyph: char) -> Vec<(usize, usize)> {
    let cells = (1..).zip(words(picture)).flat_map(|(row, glyphs)| {
        (1..).zip(glyphs.chars()).map(move |(col, found)| (row, col, found))
    });
    cells.filter(|&(_, _, found)| found == glyph).map(|(row, col, _)| (row, col)).collect()
}

/// The moves that open every safe square of a layout.
pub fn winning_moves(picture: &str) -> Vec<String> {
    places(picture, '.').iter().map(|(row, col)| format!("open {row} {col}")).collect()
}

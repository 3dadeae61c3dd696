//! Parses and formats squares, layouts and board sizes for the command line.

use std::fmt;

use anyhow::Context;
use serde::Serialize;

use super::words::counted;
use crate::engine::rules::{Grid, Layout, Size, Square};

pub fn parse_first(text: &str, grid: Grid) -> anyhow::Result<Square> {
    grid.parse_square(text).with_context(|| {
        format!(
            "--first needs a row from 1 to {} and a column from 1 to {}, such as 1,1",
            grid.rows(),
            grid.cols()
        )
    })
}

/// Returns each row of `layout` as a string, with `*` for a mine and `.` for a safe square.
pub fn rows_of(layout: &Layout) -> Vec<String> {
    let grid = layout.grid();
    let glyphs: Vec<char> =
        grid.squares().map(|square| if layout.is_mine(square) { '*' } else { '.' }).collect();
    glyphs.chunks(grid.cols().into()).map(String::from_iter).collect()
}

/// A board's size and mine count, as the commands print them in text and in JSON.
#[derive(Serialize)]
pub struct Dimensions {
    rows: u8,
    cols: u8,
    mines: usize,
}

impl From<Size> for Dimensions {
    fn from(size: Size) -> Self {
        Self { rows: size.grid().rows(), cols: size.grid().cols(), mines: size.mines() }
    }
}

impl fmt::Display for Dimensions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} by {} with {}", self.rows, self.cols, counted(self.mines, "mine"))
    }
}

//! How a puzzle's board and an answer are stored.

use crate::engine::rules::{Board, Cell, Grid, Size, Square};
use crate::store::columns::integer;
use crate::store::error::{Error, Result};

pub fn board(glyphs: &str, size: Option<Size>) -> Result<Board> {
    let cells: Option<Vec<Cell>> = glyphs.chars().map(Cell::from_glyph).collect();
    let fitting = size.zip(cells).filter(|(size, cells)| cells.len() == size.grid().area());
    fitting.map(|(size, cells)| Board::of(size, cells)).ok_or(Error::Corrupt("puzzle"))
}

pub fn index_of(square: Option<Square>, grid: Grid) -> Option<i64> {
    square.map(|square| integer(grid.index(square)))
}

pub fn square_at(index: Option<i64>, grid: Grid) -> Option<Square> {
    grid.squares().nth(index?.try_into().ok()?)
}

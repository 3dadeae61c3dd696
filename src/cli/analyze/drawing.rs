//! Draws boards as text for the terminal.

use std::fmt::Write;

use crate::engine::rules::{Board, Cell, Grid, Layout, Square};
use crate::engine::solver::{Odds, OddsMap};

/// The most coordinates printed in a list of squares. The rest are only counted, as the board drawing shows them all.
const MAX_LISTED: usize = 12;

pub fn layout(layout: &Layout) -> String {
    let cell = |square| {
        if layout.is_mine(square) { Cell::Mine } else { Cell::Open(layout.number(square)) }
    };
    table(layout.grid(), if layout.grid().cols() < 100 { 3 } else { 4 }, |square| {
        cell(square).glyph().into()
    })
}

pub fn position(board: &Board, odds: &OddsMap) -> String {
    let drawn = table(board.grid(), 5, |square| match odds[square] {
        None => board[square].glyph().into(),
        Some(odds) => odds.to_string(),
    });
    let having = |wanted| odds.holding(Some(wanted)).collect::<Vec<_>>();
    format!(
        "{drawn}
Safe: {}
Mines: {}
",
        list(&having(Odds::Safe)),
        list(&having(Odds::Mine))
    )
}

fn table(grid: Grid, width: usize, text: impl Fn(Square) -> String) -> String {
    let mut table = "   ".to_owned();
    for col in 1..=grid.cols() {
        let _ = write!(table, "{col:>width$}");
    }
    for square in grid.squares() {
        if square.col() == 1 {
            let _ = write!(table, "\n{:>3}", square.row());
        }
        let _ = write!(table, "{:>width$}", text(square));
    }
    table + "\n"
}

fn list(squares: &[Square]) -> String {
    let places: Vec<String> =
        squares.iter().take(MAX_LISTED).map(|at| format!("{},{}", at.row(), at.col())).collect();
    match squares.len() {
        0 => "none".into(),
        1..=MAX_LISTED => places.join(" "),
        all => format!("{} and {} more", places.join(" "), all - MAX_LISTED),
    }
}

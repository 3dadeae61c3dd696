//! The result of parsing a board file or pasted text.

use crate::engine::rules::{Board, Layout, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Position(Board, Total),
    /// A mine layout, and the square to open first if the file names one.
    Layout(Layout, Option<Square>),
}

/// Where a parsed position's total number of mines comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    Given,
    /// The file gives no mine total, but the board has a standard level's size, so that level's total is assumed.
    Assumed,
    /// The file gives no mine total, and the board's size is not standard. Zero is used until the user gives a total.
    Unknown,
}

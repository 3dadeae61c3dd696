//! What a file may hold.

use crate::engine::rules::{Board, Layout, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contents {
    Position(Board, Total),
    /// With its first square, if it names one.
    Layout(Layout, Option<Square>),
}

/// Where a position's count of mines comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    Given,
    /// There was no header, but the board has a standard size.
    Assumed,
    /// There was no header. The board has no mines until someone says how many.
    Unknown,
}

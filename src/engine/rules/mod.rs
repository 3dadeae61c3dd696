//! The rules of Minesweeper: squares, mines, moves and what a player can see.

mod board;
mod clicks;
mod effort;
mod figures;
mod game;
mod grid;
mod kind;
mod layout;
mod moves;
mod size;
#[cfg(test)]
pub mod testing;
mod time_spent;
mod turn;
mod zini;

pub use board::{Board, Cell};
pub use clicks::{ClickCount, Clicks};
pub use effort::Effort;
pub use figures::Figures;
pub use game::{Game, NeedsMines};
pub use grid::{Grid, Square, SquareMap};
pub use kind::{Kind, Variant};
pub use layout::Layout;
pub use moves::{Move, MoveError, TimedMove};
pub use size::{Level, Size, SizeError};
pub use time_spent::{ByPart, Delay, Part, TimeSpent};
pub use turn::{Outcome, Refusal, Rulings, Status, Turn};

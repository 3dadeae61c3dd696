//! How one square appears in markup.

use crate::rules::{Cell, Status};

const NUMBERS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];

#[derive(Clone, Copy)]
pub struct SquareView {
    pub cell: Cell,
    pub status: Status,
}

impl SquareView {
    /// The value of `data-state`.
    pub fn state(self) -> &'static str {
        match self.cell {
            Cell::Covered => "covered",
            Cell::Flag => "flag",
            Cell::Open(number) => NUMBERS[usize::from(number)],
            Cell::Mine => "mine",
            Cell::Exploded => "exploded",
            Cell::WrongFlag => "wrong-flag",
        }
    }

    /// What a screen reader says. It is short because it is heard at every step.
    pub fn label(self) -> &'static str {
        match self.cell {
            Cell::Flag if self.status == Status::Lost => "right flag",
            Cell::Open(0) => "blank",
            Cell::Exploded => "exploded mine",
            Cell::WrongFlag => "wrong flag",
            _ => self.state(),
        }
    }
}

//! How one square appears in markup.

use crate::coach::Mark;
use crate::rules::{Cell, Status};
use crate::solver::Odds;

const NUMBERS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];

#[derive(Clone, Copy)]
pub struct SquareView {
    pub cell: Cell,
    pub status: Status,
    pub mark: Option<Mark>,
    pub odds: Option<Odds>,
    pub is_start: bool,
}

impl SquareView {
    pub fn plain(cell: Cell, status: Status) -> Self {
        Self { cell, status, mark: None, odds: None, is_start: false }
    }

    /// The percentage to print on a covered square.
    pub fn percent(self) -> Option<String> {
        Some(match self.odds.filter(|_| self.cell == Cell::Covered)? {
            Odds::Safe => "0".into(),
            Odds::Mine => "100".into(),
            risk @ Odds::Risk(_) => risk.to_string().replace('%', ""),
        })
    }

    /// The marks and odds in words, for a tooltip and for a screen reader.
    pub fn note(self) -> Option<String> {
        Some(match (self.mark, self.odds) {
            _ if self.is_start => "start here".into(),
            (Some(Mark::Clue), _) => "clue".into(),
            (Some(Mark::Safe), _) | (_, Some(Odds::Safe)) => "safe".into(),
            (Some(Mark::Mine), _) | (_, Some(Odds::Mine)) => "certain mine".into(),
            (Some(Mark::Guess), None) => "best guess".into(),
            (Some(Mark::Guess), Some(risk)) => format!("best guess, {risk} risk"),
            (None, risk) => format!("{} risk", risk?),
        })
    }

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

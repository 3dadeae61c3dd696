//! The labels of a board's squares. A board repeats them hundreds of times, so each is formatted once per language.

use super::catalogue::Catalogue;
use super::message::{Message, message};
use crate::engine::coach::Mark;
use crate::engine::rules::{Cell, Status};
use crate::engine::solver::{Odds, Percent};

pub struct SquareLabels {
    covered: String,
    flag: String,
    right_flag: String,
    wrong_flag: String,
    supposed_safe: String,
    mine: String,
    exploded: String,
    /// The labels of open squares, indexed by the number that the square shows.
    open: Vec<String>,
    pub start: String,
    clue: String,
    conflict: String,
    safe: String,
    certain_mine: String,
    guess: String,
    /// A square's tooltip and screen reader text for each displayed chance of a mine, indexed by [`Percent::index`].
    risks: Vec<String>,
    guess_risks: Vec<String>,
}

impl SquareLabels {
    pub fn new(catalogue: &Catalogue) -> Self {
        let text = |message: Message| catalogue.format(&message).into_owned();
        let percents = || Percent::all().map(|percent| percent.to_string());
        Self {
            covered: text(message!("square-covered")),
            flag: text(message!("square-flag")),
            right_flag: text(message!("square-right-flag")),
            wrong_flag: text(message!("square-wrong-flag")),
            supposed_safe: text(message!("square-supposed-safe")),
            mine: text(message!("square-mine")),
            exploded: text(message!("square-exploded")),
            open: (0..=8).map(|number: u8| text(message!("square-open", number))).collect(),
            start: text(message!("note-start")),
            clue: text(message!("note-clue")),
            conflict: text(message!("note-conflict")),
            safe: text(message!("note-safe")),
            certain_mine: text(message!("note-mine")),
            guess: text(message!("note-guess")),
            risks: percents().map(|percent| text(message!("note-risk", percent))).collect(),
            guess_risks: percents()
                .map(|percent| text(message!("note-guess-risk", percent)))
                .collect(),
        }
    }

    /// Returns the name that a screen reader announces for a square.
    pub fn name(&self, cell: Cell, status: Status) -> &str {
        match cell {
            Cell::Covered => &self.covered,
            Cell::Flag if status == Status::Lost => &self.right_flag,
            Cell::Flag => &self.flag,
            Cell::WrongFlag => &self.wrong_flag,
            Cell::Safe => &self.supposed_safe,
            Cell::Mine => &self.mine,
            Cell::Exploded => &self.exploded,
            Cell::Open(number) => &self.open[usize::from(number)],
        }
    }

    /// Returns a square's tooltip and screen reader text: what a hint says about it (`mark`), or its chance of a mine.
    pub fn note(&self, mark: Option<Mark>, odds: Option<Odds>) -> Option<&str> {
        Some(match (mark, odds) {
            (None, None) => return None,
            (Some(Mark::Clue), _) => &self.clue,
            (Some(Mark::Conflict), _) => &self.conflict,
            (Some(Mark::Safe), _) | (_, Some(Odds::Safe)) => &self.safe,
            (Some(Mark::Mine), _) | (_, Some(Odds::Mine)) => &self.certain_mine,
            (Some(Mark::Guess), None) => &self.guess,
            (Some(Mark::Guess), Some(Odds::Risk(risk))) => {
                &self.guess_risks[Percent::of(risk).index()]
            }
            (None, Some(Odds::Risk(risk))) => &self.risks[Percent::of(risk).index()],
        })
    }
}

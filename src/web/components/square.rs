//! The data that templates need to render one square.

use std::fmt::{self, Write};

use super::heat::Heat;
use crate::engine::coach::Mark;
use crate::engine::rules::{Cell, Status};
use crate::engine::solver::{Odds, Percent};
use crate::text::Language;

const NUMBERS: [&str; 9] = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];

#[derive(Clone, Copy)]
pub struct SquareView {
    pub cell: Cell,
    pub status: Status,
    pub mark: Option<Mark>,
    pub odds: Option<Odds>,
    pub heat: Option<Heat>,
    pub is_start: bool,
    /// Whether the square is outlined as the one that was just played, in a review or a puzzle.
    pub is_played: bool,
    /// Set if the square lies in the area that a hint outlines.
    pub outline: Option<Outline>,
    /// A small label in the square's corner: a guess's place in a ranking or its risk, or a count of wasted clicks.
    pub label: Option<Label>,
    /// How strongly a review tints the square once it is uncovered or flagged, from 1 to 4. It is 0 for no tint.
    pub shade: usize,
    /// Whether the shorter way that a review shows has a click on this square.
    pub is_on_route: bool,
}

/// Whether each side of a square lies on the outline of an area: north, east, south and west. `Display` gives the
/// initials of those that do.
#[derive(Clone, Copy)]
pub struct Outline(pub [bool; 4]);

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        "nesw"
            .chars()
            .zip(self.0)
            .filter(|&(_, is_edge)| is_edge)
            .try_for_each(|(side, _)| f.write_char(side))
    }
}

#[derive(Clone, Copy, strum::Display)]
pub enum Label {
    #[strum(to_string = "{0}")]
    Letter(char),
    #[strum(to_string = "{0}")]
    Count(u32),
    #[strum(to_string = "{0}%")]
    Risk(Percent),
}

/// What pressing a square on the page does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SquareRole {
    /// Pressing the square makes a move in a game, or answers a puzzle.
    Move,
    /// Pressing the square submits another kind of form, such as an edit of the analysis board.
    Answer,
    /// The square is only shown, and pressing it does nothing.
    Picture,
}

impl SquareView {
    pub fn plain(cell: Cell, status: Status) -> Self {
        Self {
            cell,
            status,
            mark: None,
            odds: None,
            heat: None,
            is_start: false,
            is_played: false,
            outline: None,
            label: None,
            shade: 0,
            is_on_route: false,
        }
    }

    /// Returns the chance of a mine as a percentage to print on this square, if it is covered and the odds are shown.
    pub fn percent(self) -> Option<String> {
        Some(match self.odds.filter(|_| self.cell == Cell::Covered)? {
            Odds::Safe => "0".into(),
            Odds::Mine => "100".into(),
            Odds::Risk(risk) => Percent::of(risk).to_string(),
        })
    }

    pub fn name(self, language: &Language) -> &str {
        language.squares.name(self.cell, self.status)
    }

    pub fn note(self, language: &Language) -> Option<&str> {
        let labels = &language.squares;
        if self.is_start { Some(&labels.start) } else { labels.note(self.mark, self.odds) }
    }

    /// Returns what the square shows, such as `covered` or `flag`, as the `data-state` attribute that CSS styles it by.
    pub fn state(self) -> &'static str {
        match self.cell {
            Cell::Covered => "covered",
            Cell::Flag => "flag",
            Cell::Open(number) => NUMBERS[usize::from(number)],
            Cell::Safe => "supposed-safe",
            Cell::Mine => "mine",
            Cell::Exploded => "exploded",
            Cell::WrongFlag => "wrong-flag",
        }
    }
}

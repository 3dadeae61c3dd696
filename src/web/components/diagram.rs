//! A board that is not a game in play: in a lesson, a puzzle, a review or an analysis.

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
use askama::filters::HtmlSafe;

use super::explanation::Explanation;
use super::heat::{HeatMap, heat_map};
use super::square::{Label, SquareRole, SquareView};
use crate::engine::coach::{Advice, Mark};
use crate::engine::rules::{Board, Cell, Grid, Size, Square, Status};
use crate::engine::solver::OddsMap;
use crate::web::filters;

#[derive(Template)]
#[template(path = "components/diagram.html")]
pub struct Diagram {
    pub board: Board,
    /// Whether this is the one board that the page is about. It then has the markup of a game's board.
    pub is_main: bool,
    pub marks: BTreeMap<Square, Mark>,
    pub explanation: Explanation,
    odds: Option<(OddsMap, HeatMap)>,
    pub played: Option<Square>,
    /// The square that the tutorial asks the player to press.
    pub start: Option<Square>,
    pub labels: BTreeMap<Square, Label>,
    /// The squares that a review tints, each with its shade from 1 to 4.
    pub shades: BTreeMap<Square, usize>,
    /// The squares that the shorter way in a review clicks on.
    pub route: BTreeSet<Square>,
    /// The squares that can be clicked. Each is rendered as a submit button of the form around the board diagram.
    pub buttons: BTreeSet<Square>,
    /// The clickable square of a board diagram that gets the keyboard focus.
    pub focused: Option<Square>,
}

impl Diagram {
    pub fn of(board: Board) -> Self {
        Self {
            board,
            is_main: false,
            marks: BTreeMap::new(),
            explanation: Explanation::default(),
            odds: None,
            played: None,
            start: None,
            labels: BTreeMap::new(),
            shades: BTreeMap::new(),
            route: BTreeSet::new(),
            buttons: BTreeSet::new(),
            focused: None,
        }
    }

    /// Parses a lesson's board from rows of one character per square, separated by spaces. `s`, `m` and `g` are covered
    /// squares that the lesson marks as safe, as a mine and as the best guess.
    pub fn lesson(picture: &str, mines: usize) -> Result<Self, &'static str> {
        let rows: Vec<&str> = picture.split_whitespace().collect();
        let grid = Grid::new(rows.len(), rows.first().map_or(0, |row| row.len()));
        let mut diagram = Self::of(Board::covered(
            grid.and_then(|grid| Size::new(grid, mines)).ok_or("not a board")?,
        ));
        for (square, glyph) in diagram.board.grid().squares().zip(rows.concat().chars()) {
            match glyph {
                's' => _ = diagram.marks.insert(square, Mark::Safe),
                'm' => _ = diagram.marks.insert(square, Mark::Mine),
                'g' => _ = diagram.marks.insert(square, Mark::Guess),
                _ => diagram.board[square] = Cell::from_glyph(glyph).ok_or("not a glyph")?,
            }
        }
        Ok(diagram)
    }

    pub fn show_odds(&mut self, odds: &OddsMap) {
        let heats = heat_map(&self.board, odds);
        self.explanation.legend = Some(heats.legend());
        self.odds = Some((odds.clone(), heats));
    }

    pub fn show_advice(&mut self, advice: &Advice) {
        self.marks.extend(&advice.marks);
        let legend = self.explanation.legend.take();
        self.explanation = Explanation::of(advice);
        self.explanation.legend = legend;
    }

    pub fn rows(&self) -> Vec<Vec<Square>> {
        let squares: Vec<Square> = self.board.grid().squares().collect();
        squares.chunks(self.board.grid().cols().into()).map(Vec::from).collect()
    }

    fn role(&self, at: Square) -> SquareRole {
        match (self.is_main, self.buttons.contains(&at)) {
            (true, _) => SquareRole::Move,
            (false, true) => SquareRole::Answer,
            (false, false) => SquareRole::Picture,
        }
    }

    pub fn square(&self, at: Square) -> SquareView {
        SquareView {
            mark: self.marks.get(&at).copied(),
            odds: self.odds.as_ref().and_then(|(odds, _)| odds[at]),
            heat: self.odds.as_ref().and_then(|(_, heats)| heats.squares[at]),
            outline: self.explanation.outline(at, self.board.grid()),
            label: self.labels.get(&at).copied(),
            shade: self.shades.get(&at).copied().unwrap_or(0),
            is_on_route: self.route.contains(&at),
            is_start: self.start == Some(at),
            is_played: self.played == Some(at),
            ..SquareView::plain(self.board[at], Status::Playing)
        }
    }
}

impl HtmlSafe for Diagram {}

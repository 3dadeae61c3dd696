//! A board that is not a game in play: in a lesson, a drill, a review or an analysis.

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;
use askama::filters::HtmlSafe;

use super::explanation::Explanation;
use super::heat::{HeatMap, heat_map};
use super::square::{Label, SquareRole, SquareView};
use crate::engine::coach::{self, Advice, Mark};
use crate::engine::rules::{Board, Cell, Grid, Size, Square, Status};
use crate::engine::solver::{self, Budget, OddsMap};
use crate::web::filters;

#[derive(Template)]
#[template(path = "components/diagram.html")]
pub struct Diagram {
    board: Board,
    pub marks: BTreeMap<Square, Mark>,
    pub explanation: Explanation,
    odds: Option<(OddsMap, HeatMap)>,
    pub played: Option<Square>,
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
            marks: BTreeMap::new(),
            explanation: Explanation::default(),
            odds: None,
            played: None,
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

    /// Adds each square's chance of a mine. The solver runs on this thread, so use it only on a lesson's small board.
    pub fn with_odds(mut self) -> Self {
        if let Ok(odds) = solver::odds(&self.board, &mut Budget::of(100_000)) {
            self.show_odds(&odds);
        }
        self
    }

    /// Adds a hint and its proof to the diagram. If `supposes` is true, the proof is by contradiction. This blocks
    /// while the solver runs, so use it only on small boards.
    pub fn with_hint(mut self, supposes: bool) -> Self {
        let (board, budget) = (&self.board, &mut Budget::of(100_000));
        let advice = if supposes {
            coach::by_supposing(board, budget)
        } else {
            coach::hint(board, board.grid().middle(), budget)
        };
        self.show_advice(&advice.ok().flatten().unwrap_or_default());
        if let Some(proof) = &mut self.explanation.proof {
            proof.id = if supposes { "what-if-proof" } else { "groups-proof" };
        }
        self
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

    fn rows(&self) -> Vec<Vec<Square>> {
        let squares: Vec<Square> = self.board.grid().squares().collect();
        squares.chunks(self.board.grid().cols().into()).map(Vec::from).collect()
    }

    fn role(&self, at: Square) -> SquareRole {
        if self.buttons.contains(&at) { SquareRole::Answer } else { SquareRole::Picture }
    }

    fn square(&self, at: Square) -> SquareView {
        SquareView {
            mark: self.marks.get(&at).copied(),
            odds: self.odds.as_ref().and_then(|(odds, _)| odds[at]),
            heat: self.odds.as_ref().and_then(|(_, heats)| heats.squares[at]),
            outline: self.explanation.outline(at, self.board.grid()),
            label: self.labels.get(&at).copied(),
            shade: self.shades.get(&at).copied().unwrap_or(0),
            is_on_route: self.route.contains(&at),
            is_played: self.played == Some(at),
            ..SquareView::plain(self.board[at], Status::Playing)
        }
    }
}

impl HtmlSafe for Diagram {}

//! The tutorial: one small game, whose first four moves are each asked for.

use std::time::Duration;

use crate::engine::rules::{Board, Cell, Game, Grid, Layout, Move, Square, Status, TimedMove};

const SIDE: usize = 5;
/// The row and column of each mine. After the first four moves, single numbers are enough to win.
const MINES: [(usize, usize); 3] = [(1, 4), (4, 1), (5, 4)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum TutorialStep {
    Open,
    Read,
    Flag,
    Safe,
    Win,
    Done,
}

/// Why the tutorial did not make a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Slip {
    /// The step asks for another square.
    Elsewhere,
    /// The player tried to open a mine, which would have lost a real game.
    Mine,
    /// The player tried to flag a square that is safe.
    WrongFlag,
}

pub struct Tutorial {
    game: Game,
    layout: Layout,
    /// The moves that have been accepted, in order.
    pub moves: Vec<Move>,
}

impl Tutorial {
    /// How many steps there are before [`TutorialStep::Done`].
    pub const STEPS: usize = 5;

    pub fn new() -> Option<Self> {
        let grid = Grid::new(SIDE, SIDE)?;
        let layout =
            Layout::new(grid, MINES.into_iter().filter_map(|(row, col)| grid.square(row, col)));
        Some(Self { game: Game::on(layout.clone(), None), layout, moves: Vec::new() })
    }

    pub fn board(&self) -> Board {
        self.game.board().into_owned()
    }

    pub fn step(&self) -> TutorialStep {
        match self.moves.len() {
            0 => TutorialStep::Open,
            1 => TutorialStep::Read,
            2 => TutorialStep::Flag,
            3 => TutorialStep::Safe,
            _ if self.game.status() == Status::Won => TutorialStep::Done,
            _ => TutorialStep::Win,
        }
    }

    /// Returns the square that this step asks the player to press, if it asks for one.
    pub fn target(&self) -> Option<Square> {
        let (row, col) = *[(3, 3), (2, 3), (1, 4), (1, 5)].get(self.moves.len())?;
        self.layout.grid().square(row, col)
    }

    /// Returns the number that this step reasons from, if there is one.
    pub fn clue(&self) -> Option<Square> {
        match self.step() {
            TutorialStep::Read | TutorialStep::Flag => self.layout.grid().square(2, 3),
            TutorialStep::Safe => self.layout.grid().square(2, 4),
            _ => None,
        }
    }

    /// Opens or flags `square`, if the step allows it. A press that would change nothing is ignored.
    pub fn press(&mut self, square: Square, is_flagging: bool) -> Result<(), Slip> {
        let (step, is_mine) = (self.step(), self.layout.is_mine(square));
        if self.target().is_some_and(|target| target != square) {
            return Err(Slip::Elsewhere);
        }
        let action = match (self.game.board()[square], is_flagging, is_mine) {
            _ if step == TutorialStep::Read => Move::Open(square),
            (Cell::Covered, false, true) => return Err(Slip::Mine),
            (Cell::Covered, true, false) => return Err(Slip::WrongFlag),
            (Cell::Covered, true, true) => Move::Flag(square),
            (Cell::Covered, false, false) => Move::Open(square),
            _ => return Ok(()),
        };
        if self.game.apply(TimedMove { at: Duration::ZERO, action }).is_ok() {
            self.moves.push(action);
        }
        Ok(())
    }
}

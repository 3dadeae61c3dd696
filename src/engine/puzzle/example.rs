//! Shows that a square is not certain, by an arrangement of the mines in which it is the opposite of what was claimed.

use crate::engine::proof::{Frame, Method, Proof};
use crate::engine::rules::{Board, Cell, Square};
use crate::engine::solver::{self, Budget, Odds, Result};

/// How far from the square the example's numbers may be. Their squares then make a picture of at most 7 by 7.
const REACH: u8 = 2;

/// Returns a picture of mines that fit `board`, with a mine on `square` if `is_mine` and with none if not. The square
/// must be uncertain.
pub fn against(board: &Board, square: Square, is_mine: bool, budget: &mut Budget) -> Result<Proof> {
    let grid = board.grid();
    let is_clue = |at: Square| {
        board[at].number().is_some() && board.around(at, Cell::Covered).next().is_some()
    };
    let numbers: Vec<Square> =
        grid.squares().filter(|&at| at.distance(square) <= REACH && is_clue(at)).collect();
    let mut supposed = board.clone();
    supposed[square] = if is_mine { Cell::Mine } else { Cell::Safe };
    // Each square is made safe unless the choices before it force a mine there, so the arrangement always stays possible.
    for at in numbers.iter().flat_map(|&number| board.around(number, Cell::Covered)) {
        if supposed[at] == Cell::Covered {
            let is_forced = solver::odds(&supposed, budget)?[at] == Some(Odds::Mine);
            supposed[at] = if is_forced { Cell::Mine } else { Cell::Safe };
        }
    }
    Ok(Proof {
        board: board.clone(),
        obvious: board.showing(Cell::Flag).collect(),
        frames: vec![Frame::Example {
            square,
            numbers,
            mines: supposed.showing(Cell::Mine).collect(),
        }],
        answer: square,
        method: Method::Guess,
    })
}

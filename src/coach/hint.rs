//! The next thing to do, and why.

use super::explain::explain;
use super::{Advice, Mark, Method, guess};
use crate::rules::{Board, Cell, Square};
use crate::solver::{self, Budget, Error, Position, Result};

/// Enough to find what one or two numbers prove on the largest board.
const LOCAL_STEPS: usize = 1_000_000;

/// The hint for a board with nothing open. `start` is its marked first square, if it has one.
pub fn first_hint(board: &Board, start: Option<Square>) -> Advice {
    // Starting a little way in from a corner wins more often than starting in the middle.
    let square = start.or(board.grid().square(4, 4)).unwrap_or(board.grid().middle());
    let flag = if board[square] == Cell::Flag { "lift the flag and open" } else { "open" };
    Advice::about(
        square,
        Mark::Safe,
        Method::Start,
        format!("The first square is always safe, so {flag} {square}."),
    )
}

/// A flag that is provably wrong, or else the simplest deduction that is news to the player, or
/// else the best guess. `None` means that only mines are left.
///
/// A flag counts as a mine only where the solver proves it, so a proof that needs a mine which
/// has no flag yet comes after the hint that finds that mine.
pub fn hint(board: &Board, near: Square, budget: &mut Budget) -> Result<Option<Advice>> {
    match solver::odds(board, budget) {
        Ok(odds) => {
            let proved = deduction(board, |flag| odds[flag]?.is_mine(), near, budget)?;
            Ok(proved.or_else(|| guess::advise(board, &odds, budget)))
        }
        // One part of a large board may be too hard to weigh while another has a simple hint.
        Err(Error::TooHard) => {
            let mut known = Position::new(board);
            known.settle_locally();
            let proved =
                deduction(board, |flag| known.is_mine(flag), near, &mut Budget::of(LOCAL_STEPS))?;
            proved.map(Some).ok_or(Error::TooHard)
        }
        Err(error) => Err(error),
    }
}

fn deduction(
    board: &Board,
    is_proved_mine: impl Fn(Square) -> Option<bool>,
    near: Square,
    budget: &mut Budget,
) -> Result<Option<Advice>> {
    let flags = |is_right| {
        let is_proved_mine = &is_proved_mine;
        board.showing(Cell::Flag).filter(move |&flag| is_proved_mine(flag) == Some(is_right))
    };
    let mut position = Position::new(board);
    flags(true).for_each(|flag| position.assume(flag, true));

    if let Some(wrong) = flags(false).min_by_key(|flag| flag.distance(near))
        && let Some(proof) = position.prove(wrong, budget)?
    {
        let advice = explain(board, &position, proof, budget)?;
        return Ok(Some(advice.after(&format!("The flag at {wrong} is wrong."))));
    }
    position.deduce(near, budget)?.map(|proof| explain(board, &position, proof, budget)).transpose()
}

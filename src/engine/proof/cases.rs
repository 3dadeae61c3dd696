//! Proof by cases, the last resort: finds the fewest numbers that decide a square, and lists the ways to satisfy them.

use std::collections::BTreeSet;

use super::frame::Frame;
use crate::engine::rules::{Board, Square};
use crate::engine::solver::{Budget, Position, Result, Technique};

/// The most arrangements of mines that a proof by cases shows.
const MAX_WAYS: usize = 6;

/// Some undecided squares, and how many mines they must hold.
type Need = (Vec<Square>, usize);

/// Returns the frames that decide `target` by cases, or `None` if it is not certain.
pub fn list(
    board: &Board,
    start: &Position,
    target: Square,
    budget: &mut Budget,
) -> Result<Option<Vec<Frame>>> {
    let Some(found) = start.prove(target, budget)? else { return Ok(None) };
    let need = |&at: &Square| (start.unknown_around(at).collect(), start.needs(at));
    let mut needs: Vec<Need> = found.clues.iter().map(need).collect();
    let squares: BTreeSet<Square> = needs.iter().flat_map(|need| &need.0).copied().collect();
    let squares: Vec<Square> = squares.into_iter().collect();
    if found.technique == Technique::MineCount {
        let unknown = board.grid().squares().filter(|&at| start.is_mine(at).is_none());
        needs.push((unknown.collect(), start.unknown_mines()?));
    }
    let mut ways = Vec::new();
    extend(&needs, &squares, 0, &mut Vec::new(), &mut ways, budget)?;
    let total = Some(ways.len()).filter(|&total| total <= MAX_WAYS);
    let way = |(index, mines)| Frame::Way {
        numbers: found.clues.clone(),
        squares: squares.clone(),
        mines,
        index,
        total,
    };
    let mut frames: Vec<Frame> = (1..=MAX_WAYS).zip(ways).map(way).collect();
    frames.push(Frame::Agreed { safe: found.safe, mines: found.mines });
    Ok(Some(frames))
}

/// Lists the cases of a proof by backtracking: adds to `ways` the mine placements on `squares` that satisfy `needs`,
/// until there are too many to show. The first `decided` squares are fixed, with `mines` the mines among them.
fn extend(
    needs: &[Need],
    squares: &[Square],
    decided: usize,
    mines: &mut Vec<Square>,
    ways: &mut Vec<Vec<Square>>,
    budget: &mut Budget,
) -> Result<()> {
    budget.spend(4 * needs.len() * (1 + decided))?;
    let can_be_met = |(own, wanted): &Need| {
        let within =
            |some: &[Square]| some.iter().filter(|at| own.binary_search(at).is_ok()).count();
        let (placed, undecided) = (within(mines), own.len() - within(&squares[..decided]));
        (placed..=placed + undecided).contains(wanted)
    };
    if ways.len() > MAX_WAYS || !needs.iter().all(can_be_met) {
        return Ok(());
    }
    let Some(&next) = squares.get(decided) else {
        ways.push(mines.clone());
        return Ok(());
    };
    mines.push(next);
    extend(needs, squares, decided + 1, mines, ways, budget)?;
    mines.pop();
    extend(needs, squares, decided + 1, mines, ways, budget)
}

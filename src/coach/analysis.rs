//! Everything that can be said about one position.

use super::explain::explain;
use super::{Advice, guess};
use crate::rules::Board;
use crate::solver::{self, Budget, Odds, OddsMap, Position, Result};

/// The odds already show every certain square, so only the first proofs are listed.
const MOST_PROOFS: usize = 30;

#[derive(Clone, Debug)]
pub struct Analysis {
    pub odds: OddsMap,
    /// Simplest first. Each may lean on those before it.
    pub proofs: Vec<Advice>,
    /// The best guess, if nothing is safe.
    pub guess: Option<Advice>,
}

pub fn analyse(board: &Board, budget: &mut Budget) -> Result<Analysis> {
    let odds = solver::odds(board, budget)?;
    let mut position = Position::new(board);
    let mut proofs = Vec::new();
    let mut near = board.grid().middle();
    while proofs.len() < MOST_PROOFS
        && let Ok(Some(proof)) = position.deduce(near, budget)
    {
        near = proof.clues.first().copied().unwrap_or(near);
        let Ok(advice) = explain(board, &position, proof, budget) else { break };
        for (square, is_mine) in
            advice.marks.keys().filter_map(|&square| Some((square, odds[square]?.is_mine()?)))
        {
            position.assume(square, is_mine);
        }
        proofs.push(advice);
    }
    let has_safe_square = odds.holding(Some(Odds::Safe)).next().is_some();
    let guess = if has_safe_square { None } else { guess::advise(board, &odds, budget) };
    Ok(Analysis { odds, proofs, guess })
}

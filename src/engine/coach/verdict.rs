//! Classifies a move as proven safe, a forced guess or a needless guess, and explains losses and mistakes.

use super::advice::{Advice, Mark, Remark};
use super::guess::{Guess, STEPS_TO_RATE};
use crate::engine::proof::{Goal, prove};
use crate::engine::rules::{Board, Square, Variant};
use crate::engine::solver::{self, Budget, Error, Odds, OddsMap, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The game's first opened square, which the rules guarantee to be safe.
    First,
    Proven,
    Guess(Guess),
    WrongFlag(Square),
    /// The solver reached its work limit before it could tell whether the move was safe or a guess.
    Unjudged,
}

impl Verdict {
    /// Whether the move was a needless guess or a wrong flag.
    pub fn is_mistake(self) -> bool {
        match self {
            Self::Guess(guess) => !guess.is_forced(),
            _ => matches!(self, Self::WrongFlag(_)),
        }
    }
}

impl Guess {
    pub fn best_mark(self) -> Mark {
        if self.best_risk == Odds::Safe { Mark::Safe } else { Mark::Guess }
    }
}

/// The explanation of a lost game, and whether the losing move was a forced guess.
#[derive(Clone, Debug)]
pub struct Loss {
    pub is_forced: bool,
    pub advice: Advice,
}

/// Explains a loss to the player: what they could have known about the square `mine`, and which move was better.
/// `board` is the position just before they opened `mine`.
/// `opened` is the safe squares that the same chord opened. They are no longer offered as the better move.
pub fn explain_loss(
    board: &Board,
    mine: Square,
    opened: &[Square],
    variant: Variant,
    budget: &mut Budget,
) -> Result<Loss> {
    let odds = solver::odds(board, budget)?;
    let guess = Guess::judge(board, &odds, mine, variant, budget)?.ok_or(Error::Impossible)?;
    let still_covered = odds.holding(Some(Odds::Safe)).filter(|at| !opened.contains(at));
    let best =
        still_covered.min_by_key(|at| at.distance(mine)).filter(|_| guess.best_risk == Odds::Safe);
    let guess = Guess { best: best.unwrap_or(guess.best), ..guess };
    let mut advice = explain(board, &odds, guess, budget)?;
    advice.marks.retain(|at, _| !opened.contains(at));
    advice.remarks.retain(
        |remark| !matches!(remark, Remark::Alternative(guess) if opened.contains(&guess.best)),
    );
    Ok(Loss { is_forced: guess.is_forced(), advice })
}

fn explain(board: &Board, odds: &OddsMap, guess: Guess, budget: &mut Budget) -> Result<Advice> {
    let guess =
        budget.lend(STEPS_TO_RATE, |budget| guess.rated(board, odds, budget)).unwrap_or(guess);
    let mut advice = Advice::default().say(Remark::Fatal(guess)).say(Remark::Alternative(guess));
    // One proof is enough: why the square was a mine or, failing that, why another was safe.
    let proved = if guess.risk == Odds::Mine { guess.square } else { guess.best };
    if let Some(proof) = prove(board, Some(odds), Goal::Settle(proved), budget)? {
        advice = advice.prove(proof);
    }
    Ok(advice.mark(guess.best, guess.best_mark()))
}

/// Explains why a move was a mistake, or returns `None` if it was not. `board` is the position before the move.
pub fn explain_mistake(
    board: &Board,
    verdict: Verdict,
    budget: &mut Budget,
) -> Result<Option<Advice>> {
    match verdict {
        Verdict::Guess(guess) if verdict.is_mistake() => {
            explain(board, &solver::odds(board, budget)?, guess, budget).map(Some)
        }
        Verdict::WrongFlag(square) => {
            let odds = solver::odds(board, budget)?;
            let advice = Advice::default();
            Ok(Some(match prove(board, Some(&odds), Goal::Settle(square), budget)? {
                Some(proof) => advice.say(Remark::WrongFlag(square)).prove(proof),
                None => {
                    advice.say(Remark::Uncertain(square, odds[square].ok_or(Error::Impossible)?))
                }
            }))
        }
        _ => Ok(None),
    }
}

//! Was that open proven, a forced guess or a needless one?

use super::advice::{Advice, Mark, Remark};
use super::guess::{Guess, STEPS_TO_RATE};
use crate::engine::proof::{Goal, prove};
use crate::engine::rules::{Board, Square, Variant};
use crate::engine::solver::{self, Budget, Error, Odds, OddsMap, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The first open, which is safe by the rules.
    First,
    Proven,
    Guess(Guess),
    WrongFlag(Square),
    /// The position was too hard for the budget.
    Unjudged,
}

impl Verdict {
    /// A needless guess, or a wrong flag.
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

/// Why a game was lost.
#[derive(Clone, Debug)]
pub struct Loss {
    pub is_forced: bool,
    pub advice: Advice,
}

/// Answers for the fatal square, and then gives the alternative that the review gives. `board` is
/// the position in which `mine` was opened.
pub fn explain_loss(
    board: &Board,
    mine: Square,
    variant: Variant,
    budget: &mut Budget,
) -> Result<Loss> {
    let odds = solver::odds(board, budget)?;
    let guess = Guess::judge(board, &odds, mine, variant, budget)?.ok_or(Error::Impossible)?;
    Ok(Loss { is_forced: guess.is_forced(), advice: explain(board, &odds, guess, budget)? })
}

fn explain(board: &Board, odds: &OddsMap, guess: Guess, budget: &mut Budget) -> Result<Advice> {
    let guess =
        budget.lend(STEPS_TO_RATE, |budget| guess.rated(board, odds, budget)).unwrap_or(guess);
    let mut advice = Advice::default();
    for (remark, square) in
        [(Remark::Fatal(guess), guess.square), (Remark::Alternative(guess), guess.best)]
    {
        advice = advice.say(remark);
        if let Some(proof) = prove(board, Some(odds), Goal::Settle(square), budget)? {
            advice = advice.prove(proof);
        }
    }
    Ok(advice.mark(guess.best, guess.best_mark()))
}

/// Why a move was a mistake, if it was one. `board` is the position in which it was made.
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

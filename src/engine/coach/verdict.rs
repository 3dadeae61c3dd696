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
    let advice = Advice::default().say(Remark::Fatal(guess)).say(Remark::Alternative(guess));
    show_better_move(advice, board, odds, guess, budget)
}

/// Adds to `advice` the square that was better than `guess`, and one proof if there is any: why the guessed square was
/// a mine or, failing that, why the other was safe.
fn show_better_move(
    mut advice: Advice,
    board: &Board,
    odds: &OddsMap,
    guess: Guess,
    budget: &mut Budget,
) -> Result<Advice> {
    let proved = if guess.risk == Odds::Mine { guess.square } else { guess.best };
    if let Some(proof) = prove(board, Some(odds), Goal::Settle(proved), budget)? {
        advice = advice.prove(proof);
    }
    Ok(advice.mark(guess.best, guess.best_mark()))
}

/// Explains one move of a review: why it was right, or what was better. `board` is the position before the move, and
/// `square` is one that it opened or flagged.
pub fn explain_move(
    board: &Board,
    square: Square,
    verdict: Option<Verdict>,
    budget: &mut Budget,
) -> Result<Advice> {
    let (odds, advice) = (solver::odds(board, budget)?, Advice::default());
    if let Some(Verdict::Guess(guess)) = verdict {
        return show_better_move(advice, board, &odds, guess, budget);
    }
    Ok(match (prove(board, Some(&odds), Goal::Settle(square), budget)?, odds[square]) {
        (Some(proof), _) => advice.prove(proof),
        (None, Some(risk)) => advice.say(Remark::Uncertain(square, risk)),
        (None, None) => advice,
    })
}

//! Was that open proven, a forced guess or a needless one?

use std::fmt;

use super::explain::explain;
use super::words::capitalised;
use super::{Advice, Mark, Method, guess};
use crate::rules::{Board, Square};
use crate::solver::{self, Budget, Error, Odds, OddsMap, Position, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The first open, which is safe by the rules.
    First,
    Proven,
    Guess(Guess),
    /// The position was too hard for the budget.
    Unjudged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    /// The square that was opened, or the riskiest of a chord's.
    pub square: Square,
    pub risk: Odds,
    /// The best move there was, which is `square` itself if none was safer.
    pub best: Square,
    pub best_risk: Odds,
}

impl Guess {
    pub(super) fn judge(
        board: &Board,
        odds: &OddsMap,
        square: Square,
        budget: &mut Budget,
    ) -> Option<Self> {
        let risk = odds[square].filter(|&risk| risk != Odds::Safe)?;
        let safe = odds.holding(Some(Odds::Safe));
        let (best, best_risk) = match safe.min_by_key(|safe| safe.distance(square)) {
            Some(safe) => (safe, Odds::Safe),
            None if guess::safest(odds).iter().any(|&(safest, _)| safest == square) => {
                (square, risk)
            }
            None => guess::best_guess(board, odds, budget)?,
        };
        Some(Self { square, risk, best, best_risk })
    }

    /// Nothing was provably safe, and the square was not provably a mine.
    pub fn is_forced(self) -> bool {
        self.best_risk != Odds::Safe && self.risk != Odds::Mine
    }

    pub fn best_mark(self) -> Mark {
        if self.best_risk == Odds::Safe { Mark::Safe } else { Mark::Guess }
    }

    fn risk_taken(self) -> String {
        match self.risk {
            Odds::Mine => format!("{} was provably a mine", self.square),
            risk => format!("the risk at {} was {risk}", self.square),
        }
    }

    fn alternative(self) -> String {
        match self.best_risk {
            Odds::Safe => format!("{} was provably safe", self.best),
            _ if self.best == self.square => "no square was safer".into(),
            risk => format!("the safest square was {}, at {risk}", self.best),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::First => f.write_str("The first square is always safe."),
            Self::Proven => f.write_str("Proven safe: there was no risk."),
            Self::Unjudged => f.write_str("This position is too hard to judge."),
            Self::Guess(guess) => {
                let kind = if guess.is_forced() { "forced" } else { "needless" };
                write!(f, "A {kind} guess: {}, and {}.", guess.risk_taken(), guess.alternative())
            }
        }
    }
}

/// Why a game was lost.
#[derive(Clone, Debug)]
pub struct Loss {
    pub is_forced: bool,
    pub advice: Advice,
}

/// `board` is the position in which `mine` was opened.
pub fn explain_loss(board: &Board, mine: Square, budget: &mut Budget) -> Result<Loss> {
    let odds = solver::odds(board, budget)?;
    let guess = Guess::judge(board, &odds, mine, budget).ok_or(Error::Impossible)?;
    let advice = if guess.best_risk == Odds::Safe {
        // The simplest safe square teaches more than the nearest.
        let mut position = Position::new(board);
        let proof = position.path_to_safety(mine, budget)?.pop().ok_or(Error::Impossible)?;
        let safe = proof.safe.first().ok_or(Error::Impossible)?;
        let opening = capitalised(&format!("{safe} was provably safe."));
        explain(board, &position, proof, budget)?.after(&opening)
    } else {
        let words = if guess.is_forced() {
            format!("The guess was forced: {}, and {}.", guess.risk_taken(), guess.alternative())
        } else {
            format!(
                "{}. A guess was forced, but {}.",
                capitalised(&guess.risk_taken()),
                guess.alternative()
            )
        };
        Advice::about(guess.best, Mark::Guess, Method::Guess, words)
    };
    Ok(Loss { is_forced: guess.is_forced(), advice })
}

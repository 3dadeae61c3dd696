//! A puzzle's position and question, and the judging of an answer.

use strum::{Display, EnumString};

use super::example;
use crate::engine::coach::{Advice, Mark, Remark, safest};
use crate::engine::proof::{Goal, Proof, prove};
use crate::engine::rules::{Board, Cell, Square};
use crate::engine::solver::{self, Budget, Odds, OddsMap, Result};

/// What a puzzle asks the player to press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Task {
    Safe,
    Mine,
    /// The square with the least risk, where none is safe.
    Guess,
    /// A number that has all its flags and a square left to open. Only the lesson on chords asks for it.
    Chord,
}

/// A position and what to find in it. Every flag on the board is right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub board: Board,
    pub task: Task,
}

/// What a player is shown after answering.
#[derive(Clone, Debug, Default)]
pub struct Solution {
    /// Why the square that they pressed was wrong. `None` if it was right, or if they pressed none.
    pub fault: Option<Advice>,
    /// A right square, and why it is right. It is the player's own if they pressed one.
    pub answer: Advice,
    /// The risk of every square, if the task was to guess.
    pub odds: Option<OddsMap>,
}

impl Problem {
    /// Whether pressing `square` is an answer at all, right or wrong.
    pub fn offers(&self, square: Square) -> bool {
        match self.task {
            Task::Chord => matches!(self.board[square], Cell::Open(1..)),
            _ => self.board[square] == Cell::Covered,
        }
    }

    /// Returns every square that meets the task, in reading order.
    pub fn right_squares(&self, odds: &OddsMap) -> Vec<Square> {
        let offered = self.board.grid().squares().filter(|&square| self.offers(square));
        match self.task {
            Task::Safe => offered.filter(|&square| odds[square] == Some(Odds::Safe)).collect(),
            Task::Mine => offered.filter(|&square| odds[square] == Some(Odds::Mine)).collect(),
            Task::Guess => safest(odds).into_iter().map(|(square, _)| square).collect(),
            Task::Chord => offered.filter(|&square| self.can_chord(square)).collect(),
        }
    }

    pub fn is_right(&self, square: Square, budget: &mut Budget) -> Result<bool> {
        Ok(self.right_squares(&solver::odds(&self.board, budget)?).contains(&square))
    }

    /// Explains the puzzle to a player who pressed `chosen`, or who gave up if that is `None`.
    pub fn solution(&self, chosen: Option<Square>, budget: &mut Budget) -> Result<Solution> {
        let odds = solver::odds(&self.board, budget)?;
        let right = self.right_squares(&odds);
        let (own, wrong) =
            (chosen.filter(|at| right.contains(at)), chosen.filter(|at| !right.contains(at)));
        let answer = match (self.task, own.or(right.first().copied())) {
            (_, None) => Advice::default(),
            (Task::Guess, Some(square)) => {
                let risk = odds[square].unwrap_or(Odds::Safe);
                Advice::of_a_guess().say(Remark::Safest(square, risk)).mark(square, Mark::Guess)
            }
            (Task::Chord, Some(number)) => {
                let advice = Advice::default().say(self.chord_at(number)).mark(number, Mark::Clue);
                self.board
                    .around(number, Cell::Covered)
                    .fold(advice, |advice, at| advice.mark(at, Mark::Safe))
            }
            (Task::Safe | Task::Mine, Some(_)) => {
                let proof = match own {
                    Some(square) => prove(&self.board, Some(&odds), Goal::Settle(square), budget)?,
                    None => self.simplest_proof(&odds, budget)?,
                };
                proof.map(|proof| Advice::default().prove(proof)).unwrap_or_default()
            }
        };
        let fault = wrong.map(|square| self.fault(square, &odds, budget)).transpose()?;
        Ok(Solution { fault, answer, odds: (self.task == Task::Guess).then_some(odds) })
    }

    /// Returns the easiest proof of a square that meets the task, which must be to find a safe square or a mine.
    pub(super) fn simplest_proof(
        &self,
        odds: &OddsMap,
        budget: &mut Budget,
    ) -> Result<Option<Proof>> {
        if self.task == Task::Safe {
            return prove(
                &self.board,
                Some(odds),
                Goal::SafeNear(self.board.grid().middle()),
                budget,
            );
        }
        let proofs = self
            .right_squares(odds)
            .into_iter()
            .map(|mine| prove(&self.board, Some(odds), Goal::Settle(mine), budget));
        let proofs: Vec<Option<Proof>> = proofs.collect::<Result<_>>()?;
        Ok(proofs.into_iter().flatten().min_by_key(|proof| (proof.method, proof.frames.len())))
    }

    /// Explains why `square` does not meet the task.
    fn fault(&self, square: Square, odds: &OddsMap, budget: &mut Budget) -> Result<Advice> {
        let advice = Advice::default();
        Ok(match (self.task, odds[square]) {
            (_, None) => advice.say(self.chord_at(square)),
            (Task::Guess, Some(risk @ Odds::Risk(_))) => {
                advice.say(Remark::Uncertain(square, risk))
            }
            (task, Some(risk @ Odds::Risk(_))) => {
                let proof = example::against(&self.board, square, task == Task::Safe, budget)?;
                Advice { proof: Some(proof), ..advice.say(Remark::Uncertain(square, risk)) }
            }
            _ => Advice {
                proof: prove(&self.board, Some(odds), Goal::Settle(square), budget)?,
                ..advice
            },
        })
    }

    fn can_chord(&self, square: Square) -> bool {
        let count = |cell| self.board.around(square, cell).count();
        self.board[square].number().map(usize::from) == Some(count(Cell::Flag))
            && count(Cell::Covered) > 0
    }

    fn chord_at(&self, square: Square) -> Remark {
        let [flags, covered] =
            [Cell::Flag, Cell::Covered].map(|cell| self.board.around(square, cell).count());
        Remark::Chord { square, number: self.board[square].number().unwrap_or(0), flags, covered }
    }
}

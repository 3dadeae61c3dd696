//! Practice positions, each taken from a game at a moment when one skill is the simplest way on.

use std::time::Duration;

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use strum::Display;

use super::explain::explain;
use super::words::{capitalised, counted};
use super::{Advice, Mark, Method, guess, hint};
use crate::generator;
use crate::rules::{Board, Cell, Game, Move, Size, Square, TimedMove};
use crate::solver::{self, Budget, Error, OddsMap, Position, Result};

/// A drill's proof uses at most this many numbers. A longer one is more of a chore than a lesson.
const MOST_CLUES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    OneNumber,
    Subtraction,
    Patterns,
    SeveralNumbers,
    Counting,
    Guessing,
    Chording,
}

/// Every flag on its board is right.
#[derive(Clone, Debug)]
pub struct Drill {
    pub skill: Skill,
    pub board: Board,
    pub odds: OddsMap,
    /// The answer that the coach would give.
    pub solution: Advice,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub is_right: bool,
    pub advice: Advice,
}

impl Drill {
    pub fn generate(skill: Skill, rng: &mut impl Rng, budget: &mut Budget) -> Result<Self> {
        loop {
            let positions = coached_game(rng, budget)?;
            let fitting: Vec<_> =
                positions.iter().filter(|(board, advice)| teaches(skill, board, advice)).collect();
            let Some((board, solution)) = fitting.choose(rng) else { continue };
            let odds = solver::odds(board, budget)?;
            // A guess in which every square is as good as any other teaches nothing.
            if skill != Skill::Guessing
                || guess::safest(&odds).len() <= 2 && board.showing(Cell::Covered).count() > 6
            {
                return Ok(Self { skill, board: board.clone(), odds, solution: solution.clone() });
            }
        }
    }

    /// What the player is to find. [`Mark::Clue`] is a number that is ready to chord.
    pub fn wanted(&self) -> Mark {
        match self.skill {
            Skill::Guessing => Mark::Guess,
            Skill::Chording => Mark::Clue,
            _ if self.wants_mine() => Mark::Mine,
            _ => Mark::Safe,
        }
    }

    /// Whether this square can be given as an answer.
    pub fn offers(&self, square: Square) -> bool {
        match self.board[square] {
            Cell::Open(1..) => self.skill == Skill::Chording,
            Cell::Covered => self.skill != Skill::Chording,
            _ => false,
        }
    }

    /// Any square that meets the question is right, not only the coach's own.
    pub fn check(&self, square: Square, budget: &mut Budget) -> Result<Answer> {
        let name = capitalised(&square.to_string());
        let wrong =
            |why: String| Answer { is_right: false, advice: self.solution.clone().after(&why) };
        let Some(odds) = self.odds[square] else {
            let (number, flags) = (
                self.board[square].number().unwrap_or(0),
                self.board.around(square, Cell::Flag).count(),
            );
            return Ok(if usize::from(number) != flags {
                wrong(format!(
                    "The {number} at {square} has {}, so it cannot chord yet.",
                    counted(flags, "flag")
                ))
            } else if self.board.around(square, Cell::Covered).count() == 0 {
                wrong(format!("Nothing is left to open around {square}."))
            } else {
                let words = format!(
                    "The {number} at {square} has exactly {}, so a chord opens its other neighbours.",
                    counted(flags, "flag")
                );
                let mut advice = Advice::about(square, Mark::Clue, Method::OneNumber, words);
                advice.marks.extend(
                    self.board.around(square, Cell::Covered).map(|near| (near, Mark::Safe)),
                );
                Answer { is_right: true, advice }
            });
        };
        match odds.is_mine() {
            None if self.skill == Skill::Guessing
                && guess::safest(&self.odds).contains(&(square, odds)) =>
            {
                let words = format!("The risk at {square} is {odds}, and no square is safer.");
                Ok(Answer {
                    is_right: true,
                    advice: Advice::about(square, Mark::Guess, Method::Guess, words),
                })
            }
            None => Ok(wrong(format!(
                "{name} could go either way: the risk of a mine there is {odds}."
            ))),
            Some(is_mine) => {
                let mut position = Position::new(&self.board);
                self.board.showing(Cell::Flag).for_each(|flag| position.assume(flag, true));
                let proof = position.prove(square, budget)?.ok_or(Error::Impossible)?;
                Ok(Answer {
                    is_right: is_mine == self.wants_mine(),
                    advice: explain(&self.board, &position, proof, budget)?,
                })
            }
        }
    }

    fn wants_mine(&self) -> bool {
        self.solution.marked(Mark::Safe).next().is_none()
    }
}

fn teaches(skill: Skill, board: &Board, advice: &Advice) -> bool {
    let is_short = advice.marked(Mark::Clue).count() <= MOST_CLUES;
    match (skill, advice.method) {
        (Skill::Chording, Method::OneNumber) => {
            advice.marked(Mark::Safe).count() > 1 && board.showing(Cell::Flag).count() > 2
        }
        (Skill::OneNumber, Method::OneNumber)
        | (Skill::Subtraction, Method::Subtraction)
        | (Skill::Patterns, Method::Pattern(_))
        | (Skill::SeveralNumbers, Method::SeveralNumbers)
        | (Skill::Counting, Method::MineCount)
        | (Skill::Guessing, Method::Guess) => is_short,
        _ => false,
    }
}

/// Each position of a small game that follows the hints up to its first guess, with its hint.
fn coached_game(rng: &mut impl Rng, budget: &mut Budget) -> Result<Vec<(Board, Advice)>> {
    let size = Size::DRILL;
    let squares: Vec<Square> = size.grid().squares().collect();
    let first = squares.choose(rng).copied().unwrap_or(size.grid().middle());
    let mut game = Game::new(size);
    game.lay_mines(generator::classic(size, first, rng), None);
    let (mut positions, mut moves) = (Vec::new(), vec![Move::Open(first)]);
    while !moves.is_empty() {
        budget.spend(size.grid().area())?;
        for action in moves.drain(..) {
            game.apply(TimedMove { at: Duration::ZERO, action }).map_err(|_| Error::Impossible)?;
        }
        if !game.status().is_over()
            && let Some(advice) = hint(&game.board(), game.last_square().unwrap_or(first), budget)?
        {
            moves.extend(
                advice
                    .marked(Mark::Mine)
                    .map(Move::Flag)
                    .chain(advice.marked(Mark::Safe).map(Move::Open)),
            );
            positions.push((game.board().into_owned(), advice));
        }
    }
    Ok(positions)
}

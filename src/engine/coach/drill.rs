//! Drills: practice positions, each taken from a simulated game where one skill is the simplest way forward.

use std::time::Duration;

use rand::Rng;
use rand::seq::IndexedRandom;
use serde::Deserialize;
use strum::Display;

use super::hint::{HintSource, search};
use super::{Advice, Mark, Remark, by_supposing, guess};
use crate::engine::generator;
use crate::engine::proof::{Goal, Method, obvious_mines, prove};
use crate::engine::rules::{Board, Cell, Game, Move, Size, Square, TimedMove};
use crate::engine::solver::{self, Budget, Error, Odds, OddsMap, Position, Result};

/// The most numbers that a drill's proof may use. A longer proof is more of a chore than a lesson.
const MAX_CLUES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    OneNumber,
    Subtraction,
    Patterns,
    /// Finding a safe square by comparing several numbers at once. Named `several-numbers` in URLs and stored scores.
    #[serde(rename = "several-numbers")]
    #[strum(serialize = "several-numbers")]
    Groups,
    Suppose,
    Counting,
    Guessing,
    Chording,
}

impl Skill {
    /// Every skill, in the order in which the lessons teach them.
    pub const ALL: [Self; 8] = [
        Self::OneNumber,
        Self::Subtraction,
        Self::Patterns,
        Self::Groups,
        Self::Suppose,
        Self::Counting,
        Self::Guessing,
        Self::Chording,
    ];

    pub fn next(self) -> Option<Self> {
        Self::ALL.into_iter().skip_while(|&skill| skill != self).nth(1)
    }
}

/// A practice position for one skill, with its solution. Every flag on the board is correct.
#[derive(Clone, Debug)]
pub struct Drill {
    pub skill: Skill,
    pub board: Board,
    pub odds: OddsMap,
    /// The hint that solves this practice puzzle, which is shown after a wrong answer.
    pub solution: Advice,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub is_right: bool,
    pub advice: Advice,
}

impl Drill {
    /// The number of practice puzzles in a lesson.
    pub const RUN: u8 = 4;

    /// Generates a lesson's practice puzzles, sorts them easiest first, and returns the one at index `round` (from 0).
    /// A puzzle is easier if its proof uses fewer numbers or, on a tie, if its board has fewer numbers to examine.
    pub fn of_run(
        skill: Skill,
        round: u8,
        rng: &mut impl Rng,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mut run: Vec<Self> =
            (0..Self::RUN).map(|_| Self::generate(skill, rng, budget)).collect::<Result<_>>()?;
        run.sort_by_cached_key(|drill| {
            (drill.solution.marked(Mark::Clue).count(), Position::new(&drill.board).clues().count())
        });
        Ok(run.swap_remove(round.min(Self::RUN - 1).into()))
    }

    pub fn generate(skill: Skill, rng: &mut impl Rng, budget: &mut Budget) -> Result<Self> {
        loop {
            let positions = coached_game(skill, rng, budget)?;
            let fitting: Vec<_> =
                positions.iter().filter(|(board, advice)| teaches(skill, board, advice)).collect();
            let Some((board, solution)) = fitting.choose(rng) else { continue };
            let solution = if skill == Skill::Suppose {
                by_supposing(board, budget)?
            } else {
                Some(solution.clone())
            };
            let Some(solution) = solution else { continue };
            let odds = solver::odds(board, budget)?;
            // A question to which every answer is right teaches nothing.
            let mut covered = board.showing(Cell::Covered);
            let has_wrong_answers = match skill {
                Skill::Guessing => guess::safest(&odds).len() <= 2 && covered.count() > 6,
                _ => covered.any(|square| odds[square] != Some(Odds::Safe)),
            };
            if has_wrong_answers {
                return Ok(Self { skill, board: board.clone(), odds, solution });
            }
        }
    }

    /// Returns what the player must find: a safe square, a square to guess, or ([`Mark::Clue`]) a number to chord on.
    pub fn wanted(&self) -> Mark {
        match self.skill {
            Skill::Guessing => Mark::Guess,
            Skill::Chording => Mark::Clue,
            _ => Mark::Safe,
        }
    }

    /// Whether `square` can be picked as an answer: a number if the drill is to find a chord, or else a covered square.
    pub fn offers(&self, square: Square) -> bool {
        match self.board[square] {
            Cell::Open(1..) => self.skill == Skill::Chording,
            Cell::Covered => self.skill != Skill::Chording,
            _ => false,
        }
    }

    /// Checks and explains the player's answer to this puzzle. Any correct square is accepted, not just `solution`'s.
    pub fn check(&self, square: Square, budget: &mut Budget) -> Result<Answer> {
        let (is_right, advice) = self.judge(square, budget)?;
        Ok(Answer { is_right, advice: if is_right { advice } else { advice.then(&self.solution) } })
    }

    fn judge(&self, square: Square, budget: &mut Budget) -> Result<(bool, Advice)> {
        let (board, advice) = (&self.board, Advice::default());
        let Some(odds) = self.odds[square] else { return Ok(self.judge_chord(square)) };
        if self.solution.marks.get(&square) == Some(&Mark::Safe) {
            return Ok((true, self.solution.clone()));
        }
        if let Some(proof) = prove(board, Some(&self.odds), Goal::Settle(square), budget)? {
            return Ok((odds == Odds::Safe, advice.prove(proof)));
        }
        Ok(
            if self.skill == Skill::Guessing && guess::safest(&self.odds).contains(&(square, odds))
            {
                (true, safest((square, odds)))
            } else {
                (false, advice.say(Remark::Uncertain(square, odds)))
            },
        )
    }

    fn judge_chord(&self, square: Square) -> (bool, Advice) {
        let number = self.board[square].number().unwrap_or(0);
        let [flags, covered] =
            [Cell::Flag, Cell::Covered].map(|cell| self.board.around(square, cell).count());
        let advice = Advice::default().say(Remark::Chord { square, number, flags, covered });
        if usize::from(number) != flags || covered == 0 {
            return (false, advice);
        }
        let opened = self.board.around(square, Cell::Covered);
        (
            true,
            opened.fold(advice.mark(square, Mark::Clue), |advice, at| advice.mark(at, Mark::Safe)),
        )
    }
}

fn safest((square, odds): (Square, Odds)) -> Advice {
    Advice::of_a_guess().say(Remark::Safest(square, odds)).mark(square, Mark::Guess)
}

fn teaches(skill: Skill, board: &Board, advice: &Advice) -> bool {
    let is_short = advice.marked(Mark::Clue).count() <= MAX_CLUES;
    let is_pattern = advice.remarks.iter().any(|remark| matches!(remark, Remark::Pattern(_)));
    let is_taught = match (skill, advice.method) {
        (Skill::Chording, Some(Method::OneNumber)) => {
            advice.marked(Mark::Safe).count() > 1 && board.showing(Cell::Flag).count() > 2
        }
        (Skill::Subtraction, Some(Method::TwoNumbers)) => !is_pattern,
        (Skill::Patterns, _) => is_pattern,
        (Skill::OneNumber, Some(Method::OneNumber))
        | (Skill::Groups, Some(Method::Groups))
        | (Skill::Suppose, Some(Method::Groups | Method::Suppose))
        | (Skill::Counting, Some(Method::Count))
        | (Skill::Guessing, Some(Method::Guess)) => true,
        _ => false,
    };
    is_short && is_taught
}

/// Plays a small random game up to its first guess, and returns the boards that could be puzzles, each with its hint.
fn coached_game(
    skill: Skill,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Vec<(Board, Advice)>> {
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
        if matches!(skill, Skill::Groups | Skill::Suppose | Skill::Counting | Skill::Guessing) {
            // These skills are rarely needed, so play the easy moves directly. A hint for each would cost far more.
            budget.spend(20 * size.grid().area())?;
            moves.extend(easy_opens(&game.board()));
        }
        if moves.is_empty() && !game.status().is_over() {
            let (mut board, near) =
                (game.board().into_owned(), game.last_square().unwrap_or(first));
            // The obvious mines are flagged for the player, so that the question is about the skill alone.
            obvious_mines(&Position::new(&board))
                .into_iter()
                .for_each(|mine| board[mine] = Cell::Flag);
            let advice = match search(&board, near, budget)? {
                HintSource::Proof(advice) => advice,
                HintSource::Nothing(odds) => {
                    guess::safest(&odds).first().map(|&found| safest(found)).unwrap_or_default()
                }
            };
            moves.extend(advice.marked(Mark::Safe).map(Move::Open));
            positions.push((board, advice));
        }
    }
    Ok(positions)
}

/// Returns the moves that open every square which one or two numbers prove safe.
fn easy_opens(board: &Board) -> Vec<Move> {
    let mut position = Position::new(board);
    position.settle_locally();
    let safe =
        board.showing(Cell::Covered).filter(|&square| position.is_mine(square) == Some(false));
    safe.map(Move::Open).collect()
}

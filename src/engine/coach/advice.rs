//! What the coach has to say, as data, and the squares that it points at.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use strum::Display;

use super::guess::{BestGuess, Guess};
use super::pattern::Pattern;
use crate::engine::proof::{Deduction, Method, Proof, Step};
use crate::engine::rules::Square;
use crate::engine::solver::Odds;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Mark {
    Safe,
    Mine,
    Guess,
    Clue,
    /// A number of an impossible position.
    Conflict,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// The hardest that it uses, if it proves or guesses anything.
    pub method: Option<Method>,
    pub marks: BTreeMap<Square, Mark>,
    /// In the order that they are read.
    pub parts: Vec<Part>,
    /// The part whose picture is shown at first.
    pub shown: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Remark(Remark),
    Step(Step),
    /// A nudge: something in these squares is provably safe.
    Area {
        rows: RangeInclusive<u8>,
        cols: RangeInclusive<u8>,
        squares: Vec<Square>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    Start {
        square: Square,
        is_flagged: bool,
    },
    WrongFlag(Square),
    Pattern(Pattern),
    BestGuess {
        guess: BestGuess,
        is_flagged: bool,
    },
    /// In a fair game.
    FreeGuess {
        square: Square,
        is_flagged: bool,
    },
    NothingProvable,
    /// What could be known of the mine that was opened.
    Fatal(Guess),
    /// What would have been better than opening it.
    Alternative(Guess),
    /// A drill's answer could have been either.
    Uncertain(Square, Odds),
    Safest(Square, Odds),
    /// A number, its flags and its covered squares, as the answer to a drill on chording.
    Chord {
        square: Square,
        number: u8,
        flags: usize,
        covered: usize,
    },
}

impl Advice {
    pub(super) fn of_a_guess() -> Self {
        Self { method: Some(Method::Guess), ..Self::default() }
    }

    pub(super) fn say(mut self, remark: Remark) -> Self {
        self.parts.push(Part::Remark(remark));
        self
    }

    pub(super) fn mark(mut self, square: Square, mark: Mark) -> Self {
        self.marks.insert(square, mark);
        self
    }

    /// Adds a proof. The picture that is shown is the last step of the first proof.
    pub(super) fn prove(mut self, proof: Proof) -> Self {
        self.method = self.method.max(Some(proof.method()));
        self.marks.extend(proof.obvious.iter().map(|&mine| (mine, Mark::Mine)));
        for step in proof.steps {
            let clues =
                step.clues().into_iter().filter_map(|clue| Some((clue.square()?, Mark::Clue)));
            self.marks.extend(clues);
            self.marks.extend(step.safe.iter().map(|&square| (square, Mark::Safe)));
            self.marks.extend(step.mines.iter().map(|&square| (square, Mark::Mine)));
            let step = Part::Step(step);
            if !self.parts.contains(&step) {
                self.parts.push(step);
            }
        }
        self.shown = self.shown.or(self.parts.len().checked_sub(1));
        self
    }

    /// Goes on with all of `next`.
    pub(super) fn then(mut self, next: &Self) -> Self {
        self.shown = self.shown.or(next.shown.map(|at| at + self.parts.len()));
        self.method = self.method.max(next.method);
        self.marks.extend(&next.marks);
        self.parts.extend_from_slice(&next.parts);
        self
    }

    pub fn marked(&self, wanted: Mark) -> impl Iterator<Item = Square> {
        self.marks.iter().filter(move |&(_, &mark)| mark == wanted).map(|(&square, _)| square)
    }

    /// Every square that it marks or that its pictures touch.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        let drawn = self.parts.iter().flat_map(|part| match part {
            Part::Remark(_) => Vec::new(),
            Part::Area { squares, .. }
            | Part::Step(Step { argument: Deduction::Cases { squares, .. }, .. }) => {
                squares.clone()
            }
            Part::Step(Step { argument: Deduction::Groups { more, fewer }, .. }) => {
                more.iter().chain(fewer).flat_map(|group| group.squares.clone()).collect()
            }
            Part::Step(Step { argument: Deduction::Suppose { trail, .. }, .. }) => {
                trail.iter().flat_map(|link| link.group.squares.clone()).collect()
            }
        });
        self.marks.keys().copied().chain(drawn)
    }
}

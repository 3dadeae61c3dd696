//! The coach's advice as language-independent data: remarks, proof steps and the squares to highlight.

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
    /// A number that contradicts other numbers, making the position impossible.
    Conflict,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Advice {
    /// The hardest reasoning technique that this advice uses. `None` if the advice contains no proof and no guess.
    pub method: Option<Method>,
    pub marks: BTreeMap<Square, Mark>,
    /// The explanation that the player reads, in order. Each entry is a remark or one step of a proof.
    pub parts: Vec<Part>,
    /// Which part of the explanation (an index into `parts`) is drawn on the board when the advice first appears.
    pub shown: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Remark(Remark),
    Step(Step),
    /// A partial hint (a "nudge"): one of these squares is provably safe.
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
    /// Suggests a guess that cannot lose, in the game variant that moves mines to make unavoidable guesses safe.
    FreeGuess {
        square: Square,
        is_flagged: bool,
    },
    NothingProvable,
    /// Tells the player the risk of the square that they guessed, or that it was provably a mine.
    Fatal(Guess),
    /// Tells the player which move would have been better than their guess, or that no move was better.
    Alternative(Guess),
    /// The square that the player chose could be either safe or a mine, with these odds.
    Uncertain(Square, Odds),
    Safest(Square, Odds),
    /// Feedback in the drill "find a number to chord": how many flagged and covered neighbours the chosen number has.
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

    /// Adds the steps of `proof` to the explanation, and highlights the squares that they use or prove.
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

    /// Appends the explanation and the highlighted squares of `next` to this advice.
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

    /// Returns every square that the advice marks or includes in a diagram. A square may appear more than once.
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

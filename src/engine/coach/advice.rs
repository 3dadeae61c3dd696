//! The coach's advice as language-independent data: remarks, a proof and the squares to highlight.

use std::collections::{BTreeMap, BTreeSet};

use strum::Display;

use super::guess::{BestGuess, Guess};
use super::pattern::Pattern;
use crate::engine::proof::{Frame, Method, Proof};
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
    /// What the player reads before any proof, in order.
    pub remarks: Vec<Remark>,
    pub proof: Option<Proof>,
    /// The squares to outline on the board: the part that the proof's pictures show, or the area to look in.
    pub area: BTreeSet<Square>,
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
    /// A partial hint (a "nudge"): some square of the block with these opposite corners is certain to be safe.
    Area(Square, Square),
    /// Tells the player the risk of the square that they guessed, or that it was provably a mine.
    Fatal(Guess),
    /// Tells the player which move would have been better than their guess, or that no move was better.
    Alternative(Guess),
    /// The square that the player chose could be either safe or a mine, with these odds.
    Uncertain(Square, Odds),
    Safest(Square, Odds),
    /// Feedback in the lesson on chords: how many flagged and covered neighbours the chosen number has.
    Chord {
        square: Square,
        number: u8,
        flags: usize,
        covered: usize,
    },
}

impl Advice {
    pub fn of_a_guess() -> Self {
        Self { method: Some(Method::Guess), ..Self::default() }
    }

    pub fn say(mut self, remark: Remark) -> Self {
        self.remarks.push(remark);
        self
    }

    pub fn mark(mut self, square: Square, mark: Mark) -> Self {
        self.marks.insert(square, mark);
        self
    }

    /// Gives the advice its `proof`, and marks the squares that the proof uses or decides.
    pub fn prove(mut self, proof: Proof) -> Self {
        let (numbers, crop) = (proof.numbers(), proof.crop());
        let has_count = proof.frames.iter().any(|frame| matches!(frame, Frame::MinesLeft { .. }));
        let used = proof
            .obvious
            .iter()
            .filter(|mine| has_count || numbers.iter().any(|at| at.is_near(**mine)));
        self.marks.extend(used.map(|&mine| (mine, Mark::Mine)));
        self.marks.extend(numbers.iter().map(|&at| (at, Mark::Clue)));
        self.marks.extend(
            proof
                .settled()
                .map(|(at, is_mine)| (at, if is_mine { Mark::Mine } else { Mark::Safe })),
        );
        self.area = proof.board.grid().squares().filter(|&at| crop.contains(at)).collect();
        Self { method: self.method.max(Some(proof.method)), proof: Some(proof), ..self }
    }

    /// Returns the square that the advice says to open: the one that is proved safe, or else the one to guess.
    pub fn square_to_open(&self) -> Option<Square> {
        let proved =
            self.proof.iter().map(|proof| proof.answer).filter(|at| self.marks[at] == Mark::Safe);
        proved.chain(self.marked(Mark::Safe)).chain(self.marked(Mark::Guess)).next()
    }

    pub fn marked(&self, wanted: Mark) -> impl Iterator<Item = Square> {
        self.marks.iter().filter(move |&(_, &mark)| mark == wanted).map(|(&square, _)| square)
    }

    /// Returns every square that the advice marks or includes in a diagram. A square may appear more than once.
    pub fn squares(&self) -> impl Iterator<Item = Square> {
        self.marks.keys().chain(&self.area).copied()
    }
}

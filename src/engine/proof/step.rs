//! The steps that the proof search takes.
//!
//! Mines and safe squares are treated alike. "At most one mine in these three squares" is held as "at least two safe
//! squares", so every fact is a minimum, and one rule serves for both.

use super::frame::Clue;
use super::nearby::Nearby;
use crate::engine::rules::Square;

/// The index of a step in the list of those that one proof search has taken.
pub type StepId = usize;

/// What a covered square turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Mine,
    Safe,
}

impl Content {
    pub const BOTH: [Self; 2] = [Self::Mine, Self::Safe];

    pub fn of(is_mine: bool) -> Self {
        if is_mine { Self::Mine } else { Self::Safe }
    }

    pub fn opposite(self) -> Self {
        Self::of(self == Self::Safe)
    }
}

/// One inference of the proof search. It counts the mines (or safe squares) that a clue is known to have, which limits
/// those among the clue's other squares, and so gives a minimum of the opposite content there.
#[derive(Clone, Debug)]
pub struct Step {
    /// The number or mine total that the step reasons from. `None` for the pretence that starts a "what if".
    pub clue: Option<Clue>,
    /// Whether the step counts the clue's mines or its safe squares. Its finding is about the opposite content.
    pub counted: Content,
    /// The earlier steps whose groups of squares this step counts.
    pub groups: Vec<StepId>,
    /// The earlier steps that decided single squares which this step counts.
    pub settled_by: Vec<StepId>,
    pub finding: Finding,
    /// How many frames it takes to show this step alone: one, and one more for each group that it uses only in part.
    pub frames: usize,
    /// How many open numbers the step combines, counting those behind its groups.
    pub numbers: usize,
}

/// What one step of the proof search shows.
#[derive(Clone, Debug)]
pub enum Finding {
    /// At least `at_least` of these neighbours of the open `number` have the content that the step is about.
    Group { number: Square, squares: Nearby, at_least: usize },
    /// All of these squares have the content that the step is about.
    Settled(Vec<Square>),
    /// The clue cannot be satisfied, so what was pretended is wrong.
    Contradiction,
}

impl Step {
    /// Returns the earlier steps that this one relies on directly.
    pub fn premises(&self) -> impl Iterator<Item = StepId> {
        self.settled_by.iter().chain(&self.groups).copied()
    }

    /// Returns the steps of `taken` that this one relies on, directly or not, each after those that it relies on.
    pub fn support(&self, taken: &[Self]) -> Vec<StepId> {
        let mut support = Vec::new();
        self.add_support(taken, &mut support);
        support
    }

    fn add_support(&self, taken: &[Self], support: &mut Vec<StepId>) {
        for id in self.premises() {
            if !support.contains(&id) {
                taken[id].add_support(taken, support);
                support.push(id);
            }
        }
    }

    /// Returns how many frames it takes to show this step and all the steps of `taken` that it relies on.
    pub fn cost(&self, taken: &[Self]) -> usize {
        self.frames + self.support(taken).into_iter().map(|id| taken[id].frames).sum::<usize>()
    }
}

//! The data types of a proof: its steps, and the clues and groups of squares that the steps use.

use strum::Display;

use crate::engine::rules::Square;

/// A proof that some squares are safe or are mines. Each step may rely on the obvious mines and on earlier steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The mines that the proof takes as given: each touches a number that equals its count of covered neighbours.
    pub obvious: Vec<Square>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub argument: Deduction,
    pub safe: Vec<Square>,
    pub mines: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deduction {
    /// A proof by subtraction: the groups of squares in `more` hold so many more mines than those in `fewer` that
    /// squares only in `more` are mines, and squares only in `fewer` are safe. No two groups in one list overlap.
    Groups { more: Vec<Group>, fewer: Vec<Group> },
    /// A proof by contradiction: assuming that `square` is a mine (or safe, if `is_mine` is false) leads, through the
    /// inferences in `trail`, to too many or too few mines for `broken`, an open number or the board's mine total.
    Suppose { square: Square, is_mine: bool, trail: Vec<Link>, broken: Clue, has_too_many: bool },
    /// A proof by cases. `ways` lists the mine placements that satisfy `clues`, or the first few if there are many.
    Cases { clues: Vec<Clue>, squares: Vec<Square>, ways: Vec<Vec<Square>>, is_every_way: bool },
}

/// The unknown squares around one number (or on the whole board), and how many mines are among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub clue: Clue,
    pub squares: Vec<Square>,
    pub mines: usize,
}

/// One inference in a proof by contradiction: what a single clue implies about some of its squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub group: Group,
    /// Whether `group.mines` is a minimum or a maximum, or `None` if the squares are all mines or all safe. A minimum
    /// or maximum supports the next inference that has `None` here or, if there is none, the contradiction.
    pub bound: Option<Bound>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clue {
    Number(Square, u8),
    /// The board's total number of mines, which is a clue that covers every square.
    Count,
}

/// The kind of reasoning that a proof or hint uses, ordered from simplest to hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    OneNumber,
    TwoNumbers,
    Groups,
    Count,
    Suppose,
    Cases,
    /// No proof exists, so the player has to guess.
    Guess,
}

impl Group {
    /// Whether the group's squares must be all safe or all mines.
    pub(super) fn is_settled(&self) -> bool {
        self.mines == 0 || self.mines == self.squares.len()
    }
}

impl Clue {
    pub fn square(self) -> Option<Square> {
        if let Self::Number(square, _) = self { Some(square) } else { None }
    }

    pub fn covers(self, square: Square) -> bool {
        self.square().is_none_or(|number| number.is_near(square))
    }
}

impl Step {
    pub fn clues(&self) -> Vec<Clue> {
        match &self.argument {
            Deduction::Groups { more, fewer } => {
                more.iter().chain(fewer).map(|group| group.clue).collect()
            }
            Deduction::Suppose { trail, broken, .. } => {
                trail.iter().map(|link| link.group.clue).chain([*broken]).collect()
            }
            Deduction::Cases { clues, .. } => clues.clone(),
        }
    }

    /// Returns what to draw for a [`Deduction::Groups`] step: the groups whose squares get an outline, then the groups
    /// whose numbers get a circle. Both are empty for any other kind of step.
    pub fn drawn_and_ringed(&self) -> (&[Group], &[Group]) {
        let Deduction::Groups { more, fewer } = &self.argument else { return (&[], &[]) };
        let has_count = |side: &[Group]| side.iter().any(|group| group.clue == Clue::Count);
        if has_count(fewer) || (self.mines.is_empty() && !has_count(more)) {
            (more, fewer)
        } else {
            (fewer, more)
        }
    }

    /// Whether the step compares several numbers although one of them alone makes its squares all safe or all mines.
    pub(super) fn hides_a_simpler_one(&self) -> bool {
        let Deduction::Groups { more, fewer } = &self.argument else { return false };
        more.len() + fewer.len() > 1 && more.iter().chain(fewer).any(Group::is_settled)
    }

    pub fn settled(&self) -> impl Iterator<Item = Square> {
        self.safe.iter().chain(&self.mines).copied()
    }

    pub fn method(&self) -> Method {
        let clues = self.clues();
        match (&self.argument, clues.len()) {
            (Deduction::Suppose { .. }, _) => Method::Suppose,
            (Deduction::Cases { .. }, _) => Method::Cases,
            _ if clues.contains(&Clue::Count) => Method::Count,
            (_, 1) => Method::OneNumber,
            (_, 2) => Method::TwoNumbers,
            _ => Method::Groups,
        }
    }
}

impl Proof {
    /// Returns the hardest method that any step of the proof uses.
    pub fn method(&self) -> Method {
        self.steps.iter().map(Step::method).max().unwrap_or(Method::OneNumber)
    }
}

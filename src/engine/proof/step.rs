//! The data types of a proof: its steps, and the clues and groups of squares that the steps use.

use strum::Display;

use crate::engine::rules::Square;

/// A proof that some squares are safe or are mines. A step may rely on earlier ones, and on mines evident at a glance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The mines that the proof takes as obvious: each touches a number that equals its count of covered neighbours.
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
    /// A proof by subtraction: the numbers in `more` need so many more mines than those in `fewer` that squares
    /// touching only `more` are mines, and squares touching only `fewer` are safe. The board's mine total can act as a
    /// number that touches every square. No two numbers in one list share an unknown square.
    Groups { more: Vec<Group>, fewer: Vec<Group> },
    /// A proof by contradiction: assuming that `square` is a mine (or safe, if `is_mine` is false) leads, through the
    /// inferences in `trail`, to too many or too few mines for `broken`, an open number or the board's mine total.
    Suppose { square: Square, is_mine: bool, trail: Vec<Link>, broken: Clue, has_too_many: bool },
    /// A proof by cases: `ways` lists the mine placements on `squares` that satisfy `clues`, or only the first few.
    Cases { clues: Vec<Clue>, squares: Vec<Square>, ways: Vec<Vec<Square>>, is_every_way: bool },
}

/// The unknown squares around one number (or on the whole board), and how many mines are among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub clue: Clue,
    pub squares: Vec<Square>,
    pub mines: usize,
}

/// One inference in a proof by contradiction: what one number, or the mine total, implies about some squares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub group: Group,
    /// Whether this inference says "at least" or "at most" so many mines, or `None` if it proves its squares all mines
    /// or all safe. A bound is a premise of the next inference that proves squares, or else of the contradiction.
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
    /// Whether these squares are certain, because they hold either no mines or as many mines as squares.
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

    /// Returns how to draw a proof step that compares two sets of numbers: first the set whose unknown squares are
    /// outlined, then the set whose numbers are circled. Both are empty for any other kind of step.
    pub fn drawn_and_ringed(&self) -> (&[Group], &[Group]) {
        let Deduction::Groups { more, fewer } = &self.argument else { return (&[], &[]) };
        let has_count = |side: &[Group]| side.iter().any(|group| group.clue == Clue::Count);
        if has_count(fewer) || (self.mines.is_empty() && !has_count(more)) {
            (more, fewer)
        } else {
            (fewer, more)
        }
    }

    /// Whether this proof step compares several numbers although one of them alone would already prove its squares.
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

//! What a proof is made of.

use strum::Display;

use crate::engine::rules::Square;

/// Each step may lean on the obvious mines, and on the steps before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// Mines beside a number that has no other covered square to choose from.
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
    /// `more` hold so many more mines than `fewer` that each square which only they have is a mine,
    /// and each which only `fewer` have is safe. No two groups of one side share a square.
    Groups { more: Vec<Group>, fewer: Vec<Group> },
    /// If `square` were as `is_mine` says, each link of `trail` would follow in turn, and then
    /// `broken` could not be met.
    Suppose { square: Square, is_mine: bool, trail: Vec<Link>, broken: Clue, has_too_many: bool },
    /// Each way to put mines around `clues`, or the first few if there are many.
    Cases { clues: Vec<Clue>, squares: Vec<Square>, ways: Vec<Vec<Square>>, is_every_way: bool },
}

/// The squares that a clue has left to choose from, and the mines that it still needs among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub clue: Clue,
    pub squares: Vec<Square>,
    pub mines: usize,
}

/// What one clue makes of some of its squares, under a supposition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub group: Group,
    /// With none, the squares are all mines or all safe. With one, the group serves the next clue
    /// that has none, which touches all of it.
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
    /// The board's total, which is a clue about every square.
    Count,
}

/// Simplest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Method {
    OneNumber,
    TwoNumbers,
    Groups,
    Count,
    Suppose,
    Cases,
    /// Nothing can be proved.
    Guess,
}

impl Group {
    /// Whether its squares are all safe, or all mines.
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

    /// An argument by groups is easiest to see from one side: the groups that are drawn, and the
    /// clues that get their mines from those.
    pub fn drawn_and_ringed(&self) -> (&[Group], &[Group]) {
        let Deduction::Groups { more, fewer } = &self.argument else { return (&[], &[]) };
        let has_count = |side: &[Group]| side.iter().any(|group| group.clue == Clue::Count);
        if has_count(fewer) || (self.mines.is_empty() && !has_count(more)) {
            (more, fewer)
        } else {
            (fewer, more)
        }
    }

    /// Whether it sets several groups against each other, of which one settles itself.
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
    /// The hardest that it uses.
    pub fn method(&self) -> Method {
        self.steps.iter().map(Step::method).max().unwrap_or(Method::OneNumber)
    }
}

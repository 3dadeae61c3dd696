//! A puzzle's themes: the kinds of reasoning that solve it. They are called topics here, as a theme is a page's colours.

use strum::{Display, EnumString};

use super::problem::Task;
use crate::engine::coach::Pattern;
use crate::engine::proof::{Method, Proof};
use crate::engine::rules::Cell;

/// Each topic's number is its bit in a stored [`Topics`], so the order must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    OneNumber,
    #[strum(serialize = "1-1")]
    OneOne,
    #[strum(serialize = "1-2")]
    OneTwo,
    #[strum(serialize = "1-2-1")]
    OneTwoOne,
    #[strum(serialize = "1-2-2-1")]
    OneTwoTwoOne,
    /// A pattern that shows only when known mines are taken off its numbers. It comes with the pattern's own topic.
    HiddenPattern,
    /// Two numbers that form no named pattern.
    TwoNumbers,
    Groups,
    Count,
    WhatIf,
    BestGuess,
}

impl Topic {
    pub const ALL: [Self; 11] = [
        Self::OneNumber,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::HiddenPattern,
        Self::TwoNumbers,
        Self::Groups,
        Self::Count,
        Self::WhatIf,
        Self::BestGuess,
    ];

    /// Returns about the rating that this topic's puzzles begin with, once their frames and squares are counted.
    pub fn typical_rating(self) -> f64 {
        self.base_rating() + 200.0
    }

    /// Returns the rating of this topic's simplest puzzles, before anyone has played them.
    pub fn base_rating(self) -> f64 {
        match self {
            Self::OneNumber => 500.0,
            Self::OneOne | Self::OneTwoOne => 850.0,
            Self::OneTwo | Self::OneTwoTwoOne => 950.0,
            Self::HiddenPattern => 1050.0,
            Self::TwoNumbers => 1150.0,
            Self::BestGuess => 1350.0,
            Self::Groups | Self::Count => 1400.0,
            Self::WhatIf => 1700.0,
        }
    }
}

/// A set of topics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Topics(pub i64);

impl Topics {
    pub fn of(topics: &[Topic]) -> Self {
        Self(topics.iter().fold(0, |bits, &topic| bits | 1 << topic as u8))
    }

    /// Returns the topics of a puzzle whose simplest solution is `proof`. It has none if that is a list of cases.
    pub fn of_proof(proof: &Proof) -> Self {
        let pattern = Pattern::of(proof).map(|pattern| match pattern {
            Pattern::OneOne => Topic::OneOne,
            Pattern::OneTwo => Topic::OneTwo,
            Pattern::OneTwoOne => Topic::OneTwoOne,
            Pattern::OneTwoTwoOne => Topic::OneTwoTwoOne,
        });
        let is_hidden =
            proof.numbers().iter().any(|&at| proof.board.around(at, Cell::Flag).next().is_some());
        match (proof.method, pattern) {
            (_, Some(pattern)) if is_hidden => Self::of(&[pattern, Topic::HiddenPattern]),
            (_, Some(pattern)) => Self::of(&[pattern]),
            (Method::OneNumber, _) => Self::of(&[Topic::OneNumber]),
            (Method::TwoNumbers, _) => Self::of(&[Topic::TwoNumbers]),
            (Method::Groups, _) => Self::of(&[Topic::Groups]),
            (Method::Count, _) => Self::of(&[Topic::Count]),
            (Method::Suppose, _) => Self::of(&[Topic::WhatIf]),
            (Method::Cases | Method::Guess, _) => Self::default(),
        }
    }

    pub fn has(self, topic: Topic) -> bool {
        self.overlaps(Self::of(&[topic]))
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Topic> {
        Topic::ALL.into_iter().filter(move |&topic| self.has(topic))
    }

    fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// The puzzles that someone wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    /// A puzzle must have at least one of these topics.
    pub any_of: Topics,
    pub none_of: Topics,
    pub task: Option<Task>,
}

impl Filter {
    pub fn any() -> Self {
        Self::of(&Topic::ALL)
    }

    pub fn of(topics: &[Topic]) -> Self {
        Self { any_of: Topics::of(topics), none_of: Topics::default(), task: None }
    }

    pub fn accepts(self, topics: Topics, task: Task) -> bool {
        topics.overlaps(self.any_of)
            && !topics.overlaps(self.none_of)
            && self.task.is_none_or(|wanted| wanted == task)
    }
}

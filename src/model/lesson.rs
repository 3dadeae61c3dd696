//! The lessons of the course, and a player's progress in one.

use serde::Deserialize;
use strum::{Display, EnumString};

use crate::engine::puzzle::{Filter, Task, Topic, Topics};

/// Each lesson's name is in its URL and in stored scores, so it must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Lesson {
    /// The tutorial.
    FirstGame,
    FindAMine,
    OneNumber,
    Chording,
    Subtraction,
    Patterns,
    LongPatterns,
    HiddenPatterns,
    SeveralNumbers,
    Suppose,
    Counting,
    Guessing,
}

impl Lesson {
    /// The three stages of the course, each with its lessons in order.
    pub const STAGES: [[Self; 4]; 3] = [
        [Self::FirstGame, Self::FindAMine, Self::OneNumber, Self::Chording],
        [Self::Subtraction, Self::Patterns, Self::LongPatterns, Self::HiddenPatterns],
        [Self::SeveralNumbers, Self::Suppose, Self::Counting, Self::Guessing],
    ];

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::STAGES.into_iter().flatten()
    }

    pub fn next(self) -> Option<Self> {
        Self::all().skip_while(|&lesson| lesson != self).nth(1)
    }

    pub fn previous(self) -> Option<Self> {
        Self::all().rev().skip_while(|&lesson| lesson != self).nth(1)
    }

    /// Returns the first lesson whose puzzles include one with these topics and this task.
    pub fn that_teaches(topics: Topics, task: Task) -> Option<Self> {
        let teaches = |lesson: &Self| lesson.filter().accepts(topics, task);
        Self::all().filter(|&lesson| lesson != Self::FirstGame).find(teaches)
    }

    /// Returns which puzzles belong to the lesson.
    pub fn filter(self) -> Filter {
        let plain =
            |topics| Filter { none_of: Topics::of(&[Topic::HiddenPattern]), ..Filter::of(topics) };
        let one_number = |task| Filter { task: Some(task), ..Filter::of(&[Topic::OneNumber]) };
        match self {
            Self::FindAMine => one_number(Task::Mine),
            Self::FirstGame | Self::OneNumber | Self::Chording => one_number(Task::Safe),
            Self::Subtraction => plain(&[Topic::OneOne, Topic::TwoNumbers]),
            Self::Patterns => plain(&[Topic::OneTwo]),
            Self::LongPatterns => plain(&[Topic::OneTwoOne, Topic::OneTwoTwoOne]),
            Self::HiddenPatterns => Filter::of(&[Topic::HiddenPattern]),
            Self::SeveralNumbers => Filter::of(&[Topic::Groups]),
            Self::Suppose => Filter::of(&[Topic::WhatIf]),
            Self::Counting => Filter::of(&[Topic::Count]),
            Self::Guessing => Filter::of(&[Topic::BestGuess]),
        }
    }

    /// Returns what this lesson asks for in a puzzle whose own task is `stored`.
    pub fn task(self, stored: Task) -> Task {
        if self == Self::Chording { Task::Chord } else { stored }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// A right answer adds one, and a miss takes one off until the lesson is passed.
    pub score: u8,
    /// How many puzzles the player has missed since they last solved one.
    pub misses: u8,
}

impl Progress {
    /// The score that passes a lesson.
    pub const PASS: u8 = 4;
    pub const PASSED: Self = Self { score: Self::PASS, misses: 0 };

    pub fn is_passed(self) -> bool {
        self.score >= Self::PASS
    }

    pub fn is_failing(self) -> bool {
        self.misses >= 2
    }

    pub fn after(self, is_solved: bool) -> Self {
        match (is_solved, self.is_passed()) {
            (true, _) => Self { score: self.score.saturating_add(1).min(Self::PASS), misses: 0 },
            (false, true) => Self { misses: self.misses.saturating_add(1), ..self },
            (false, false) => {
                Self { score: self.score.saturating_sub(1), misses: self.misses.saturating_add(1) }
            }
        }
    }

    /// Returns the rating of the puzzle that `lesson` should give next. It rises with the score, and falls with each miss.
    pub fn suitable_puzzle(self, lesson: Lesson) -> f64 {
        let easiest =
            lesson.filter().any_of.iter().map(Topic::typical_rating).fold(f64::MAX, f64::min);
        easiest - 50.0 + 30.0 * f64::from(self.score) - 50.0 * f64::from(self.misses)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(answers: &str) -> Progress {
        answers.chars().fold(Progress::default(), |progress, answer| progress.after(answer == 'y'))
    }

    #[test]
    fn a_lesson_is_passed_by_four_more_right_answers_than_wrong_and_stays_passed() {
        let passed = ["nnnn", "ynynynyn", "yyyny", "nnyyyy", "yyynyy", "yyyynn"]
            .map(|answers| after(answers).is_passed());
        assert_eq!(passed, [false, false, false, true, true, true]);
    }

    #[test]
    fn a_player_who_is_failing_gets_easier_puzzles() {
        let ratings = ["yy", "y", "", "n", "nn"]
            .map(|answers| after(answers).suitable_puzzle(Lesson::Patterns));
        assert!(
            ratings.is_sorted_by(|harder, easier| harder > easier) && after("ynn").is_failing()
        );
    }
}

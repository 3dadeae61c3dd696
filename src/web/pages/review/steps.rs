//! The captions and verdicts for the steps of a review. Step 0 is the board before the first move.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::engine::coach::{Guess, Mark, Review, ReviewStep, Verdict};
use crate::engine::rules::{Cell, Move, Outcome, Square};
use crate::text::coach::chance;
use crate::text::{self, Message, message};

const MAX_GUESSES_LISTED: usize = 50;
const WAITS_LISTED: usize = 3;

pub struct Steps(pub Review);

/// A step that the review points out: a guess, a wrong flag or a long wait.
pub struct Highlight {
    pub step: usize,
    pub class: &'static str,
    pub words: Message,
}

impl Steps {
    pub fn last(&self) -> usize {
        self.0.steps.len()
    }

    /// Returns the numbers of the game's moves, from 1 to the last.
    pub fn numbers(&self) -> RangeInclusive<usize> {
        1..=self.last()
    }

    pub fn get(&self, number: usize) -> Option<&ReviewStep> {
        self.0.steps.get(number.checked_sub(1)?)
    }

    pub fn time(&self, number: usize) -> Duration {
        self.get(number).map_or(Duration::ZERO, |step| step.at)
    }

    pub fn played(&self, number: usize) -> Option<Square> {
        self.get(number)?.turn.action.square()
    }

    /// If move `number` was a guess but not the best one, returns the best square and how to highlight it.
    pub fn better_move(&self, number: usize) -> Option<(Square, Mark)> {
        let Verdict::Guess(guess) = self.get(number)?.verdict? else { return None };
        (guess.best != guess.square).then(|| (guess.best, guess.best_mark()))
    }

    /// Returns the CSS class that shows the solver's verdict on move `number`, such as `proven` or `wrong-flag`.
    pub fn class(&self, number: usize) -> &'static str {
        match self.get(number).and_then(|step| step.verdict) {
            Some(Verdict::Proven) => "proven",
            Some(Verdict::Guess(guess)) if guess.is_forced() => "forced",
            Some(Verdict::Guess(_)) => "needless",
            Some(Verdict::WrongFlag(_)) => "wrong-flag",
            _ => "plain",
        }
    }

    pub fn caption(&self, number: usize) -> Message {
        let Some(step) = self.get(number) else { return message!("review-before-first") };
        let (row, col) = self.played(number).map(Square::row_and_col).unwrap_or_default();
        let action = match step.turn.action {
            Move::Open(_) => "open",
            Move::Chord(_) => "chord",
            Move::Flag(_) => "flag",
            Move::Unflag(_) => "unflag",
            _ => "abandon",
        };
        let outcome = match step.turn.outcome {
            Outcome::Won => "won",
            Outcome::Lost { .. } => "lost",
            _ => "other",
        };
        let (total, seconds) = (self.last(), step.at);
        let caption = message!("review-caption", number, total, seconds, action, row, col, outcome);
        let caption = match self.flag_behind(number) {
            Some(planted) => message!("review-caption-flag", caption, planted),
            None => caption,
        };
        match step.verdict {
            Some(verdict) => {
                message!("review-caption-judged", caption, verdict = text::coach::verdict(verdict))
            }
            None => caption,
        }
    }

    /// If move `number` is a chord that lost the game, returns the number of the move that placed a wrong flag for it.
    fn flag_behind(&self, number: usize) -> Option<usize> {
        let step =
            self.get(number).filter(|step| matches!(step.turn.outcome, Outcome::Lost { .. }))?;
        let Move::Chord(chorded) = step.turn.action else { return None };
        let was_trusted =
            |flag: Square| flag.is_near(chorded) && step.changes.contains(&(flag, Cell::WrongFlag));
        self.numbers().rfind(|&earlier| {
            matches!(self.get(earlier).and_then(|step| step.verdict), Some(Verdict::WrongFlag(flag)) if was_trusted(flag))
        })
    }

    /// Returns the solver's verdict on move `number` if that move was a mistake but did not lose the game.
    pub fn mistake(&self, number: usize) -> Option<Verdict> {
        let step =
            self.get(number).filter(|step| !matches!(step.turn.outcome, Outcome::Lost { .. }))?;
        step.verdict.filter(|verdict| verdict.is_mistake())
    }

    pub fn tally(&self) -> Message {
        let [proven, forced, needless] = ["proven", "forced", "needless"]
            .map(|class| self.numbers().filter(|&number| self.class(number) == class).count());
        message!("review-tally", proven, forced, needless)
    }

    /// Returns two sentences: how well the guesses were chosen, and the chance of surviving them all.
    pub fn summary(&self) -> Option<[Message; 2]> {
        let guesses = self.0.guesses().count();
        let skill = chance(self.0.guesses().map(Guess::skill).product());
        let survival =
            chance(self.0.guesses().map(|guess| 1.0 - guess.risk.probability()).product());
        // Neither skill nor luck decides a guess in a fair game.
        (guesses > 0 && !self.0.variant.moves_mines()).then(|| {
            [message!("review-skill-html", skill), message!("review-luck-html", guesses, survival)]
        })
    }

    /// Returns the latest guesses and wrong flags, and the longest waits, in the order of play.
    pub fn highlights(&self) -> Vec<Highlight> {
        let guess = |step| match self.get(step)?.verdict? {
            verdict @ (Verdict::Guess(_) | Verdict::WrongFlag(_)) => {
                let words = text::coach::verdict(verdict);
                Some(Highlight { step, class: self.class(step), words })
            }
            _ => None,
        };
        let wait = |step: usize| self.time(step).saturating_sub(self.time(step - 1));
        let mut waits: Vec<usize> =
            self.numbers().filter(|&step| wait(step) >= Duration::from_millis(10)).collect();
        waits.sort_by_key(|&step| Reverse(wait(step)));
        let waits = waits.into_iter().take(WAITS_LISTED).map(|step| Highlight {
            step,
            class: "wait",
            words: message!("review-long-wait", seconds = wait(step)),
        });
        let mut all: Vec<Highlight> =
            self.numbers().rev().filter_map(guess).take(MAX_GUESSES_LISTED).chain(waits).collect();
        all.sort_by_key(|highlight| (highlight.step, highlight.class != "wait"));
        all
    }
}

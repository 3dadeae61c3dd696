//! The steps of a review, numbered from 1, with their captions and verdicts.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::engine::coach::{Demand, EffectiveMove, Review, ReviewStep, Verdict};
use crate::engine::rules::{Cell, Move, Outcome, Square};
use crate::text::{self, Message, message};

pub struct Steps {
    pub review: Review,
    /// The steps that uncovered something or flagged a mine, with how long they took. It is empty for ZiNi's route.
    effective: Vec<EffectiveMove>,
    is_route: bool,
}

impl Steps {
    pub fn of_game(review: Review, effective: Vec<EffectiveMove>) -> Self {
        Self { review, effective, is_route: false }
    }

    pub fn of_route(review: Review) -> Self {
        Self { review, effective: Vec::new(), is_route: true }
    }

    pub fn last(&self) -> usize {
        self.review.steps.len()
    }

    pub fn numbers(&self) -> RangeInclusive<usize> {
        1..=self.last()
    }

    pub fn get(&self, number: usize) -> Option<&ReviewStep> {
        self.review.steps.get(number.checked_sub(1)?)
    }

    pub fn effective(&self) -> &[EffectiveMove] {
        &self.effective
    }

    pub fn time(&self, number: usize) -> Duration {
        self.get(number).map_or(Duration::ZERO, |step| step.at)
    }

    pub fn played(&self, number: usize) -> Option<Square> {
        self.get(number)?.turn.action.square()
    }

    /// Returns the step that choosing each square leads to: the slowest move on it, or else the move that uncovered it.
    pub fn by_square(&self) -> BTreeMap<Square, usize> {
        let mut steps = BTreeMap::new();
        for (number, step) in self.numbers().zip(&self.review.steps) {
            let uncovered = step
                .changes
                .iter()
                .filter(|(_, cell)| matches!(cell, Cell::Open(_) | Cell::Exploded));
            steps.extend(uncovered.map(|&(square, _)| (square, number)));
            if let Outcome::Flagged(square) | Outcome::Survived { mine: square } = step.turn.outcome
            {
                steps.insert(square, number);
            }
        }
        let mut by_gap = self.effective.clone();
        by_gap.sort_by_key(|played| played.gap);
        steps.extend(by_gap.iter().map(|played| (played.square, played.step)));
        steps
    }

    /// Returns what the coach needs to explain move `number`: a square that it opened or flagged, and its verdict.
    pub fn to_explain(&self, number: usize) -> Option<(Square, Option<Verdict>)> {
        let step = self.get(number).filter(|step| !self.is_route && !step.is_opening_click)?;
        let square = match (step.turn.action, step.verdict) {
            (_, Some(Verdict::First | Verdict::Unjudged)) => return None,
            (Move::Open(square) | Move::Flag(square), _) => square,
            (Move::Chord(_), _) if step.turn.outcome.mine_hit().is_some() => {
                step.turn.outcome.mine_hit()?
            }
            (Move::Chord(number), _) => {
                let opened = step
                    .changes
                    .iter()
                    .filter(|(_, cell)| matches!(cell, Cell::Open(_) | Cell::Exploded));
                opened.map(|&(square, _)| square).find(|square| square.is_near(number))?
            }
            _ => return None,
        };
        Some((square, step.verdict))
    }

    /// Returns the CSS class that shows the verdict on move `number`, such as `proven` or `wrong-flag`.
    pub fn class(&self, number: usize) -> &'static str {
        let Some(step) = self.get(number) else { return "plain" };
        match step.verdict {
            _ if step.is_opening_click => "opening",
            Some(Verdict::Proven) => "proven",
            Some(Verdict::Guess(guess)) if guess.is_forced() => "forced",
            Some(Verdict::Guess(_)) => "needless",
            Some(Verdict::WrongFlag(_)) => "wrong-flag",
            _ => "plain",
        }
    }

    /// Returns what move `number` did, how long it took and how good it was. Past the last move it says that the game is over.
    pub fn caption(&self, number: usize) -> Message {
        let total = self.last();
        let Some(step) = self.get(number) else {
            return message!("review-the-end", total, is_route = self.is_route);
        };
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
        let wait = self
            .effective
            .binary_search_by_key(&number, |played| played.step)
            .ok()
            .map(|at| self.effective[at]);
        // How much reasoning a move took says more than that it was safe.
        let is_reasoned = wait.is_some_and(|played| played.demand != Demand::Guess)
            && step.verdict == Some(Verdict::Proven);
        let more = [
            matches!(step.turn.outcome, Outcome::Survived { .. })
                .then(|| message!("review-survived")),
            self.flag_behind(number).map(|planted| message!("review-trusted-flag", planted)),
            wait.map(|played| {
                message!("review-wait", seconds = played.gap, demand = played.demand.to_string())
            }),
            wait.filter(|played| played.wasted_clicks > 0)
                .map(|played| message!("review-wasted-before", clicks = played.wasted_clicks)),
            wait.filter(|played| played.is_unused_flag).map(|_| message!("review-unused-flag")),
            text::coach::judgement(step).filter(|_| !is_reasoned),
        ];
        let first = message!("review-caption", number, total, action, row, col, outcome);
        more.into_iter()
            .flatten()
            .fold(first, |caption, next| message!("review-caption-and", caption, next))
    }

    /// If move `number` is a chord that lost the game, returns the number of the move that placed a wrong flag for it.
    pub fn flag_behind(&self, number: usize) -> Option<usize> {
        let step =
            self.get(number).filter(|step| matches!(step.turn.outcome, Outcome::Lost { .. }))?;
        let Move::Chord(chorded) = step.turn.action else { return None };
        let was_trusted =
            |flag: Square| flag.is_near(chorded) && step.changes.contains(&(flag, Cell::WrongFlag));
        self.numbers().rfind(|&earlier| {
            matches!(self.get(earlier).and_then(|step| step.verdict), Some(Verdict::WrongFlag(flag)) if was_trusted(flag))
        })
    }
}

//! Turns the steps of a proof search into frames.
//!
//! A step records only what it strictly needs. A reader also sees all that earlier frames have shown, so each step is
//! worked out again here from everything known by then. That makes its finding as strong or stronger, never weaker.

use std::collections::{BTreeMap, BTreeSet};

use super::frame::{Bound, Clue, Frame, Group, Method, Outcome, Sum};
use super::step::{Content, Finding, Step, StepId};
use crate::engine::rules::{Board, Cell, Square};

pub struct Narration<'a> {
    board: &'a Board,
    /// The squares that the reader knows, or is pretending, to be mines (`true`) or safe (`false`).
    known: BTreeMap<Square, bool>,
    /// The group that each step has made, and the open numbers that went into it.
    groups: BTreeMap<StepId, (Group, BTreeSet<Square>)>,
    /// The pattern for the next group that is made.
    next_fill: usize,
    pub frames: Vec<Frame>,
    /// The hardest kind of reasoning in the frames so far.
    pub method: Method,
}

/// Returns the lowest number beside the obvious `mine` that has no more covered neighbours than it shows, and its place.
pub fn number_that_shows(board: &Board, mine: Square) -> Option<(Square, u8)> {
    let neighbours = |at| board.grid().neighbours(at);
    let could_be_mine = |&near: &Square| !matches!(board[near], Cell::Open(_) | Cell::Safe);
    neighbours(mine)
        .filter_map(|at| Some((at, board[at].number()?)))
        .filter(|&(at, shown)| neighbours(at).filter(could_be_mine).count() == usize::from(shown))
        .min_by_key(|&(_, shown)| shown)
}

impl<'a> Narration<'a> {
    pub fn new(board: &'a Board, obvious: &[Square]) -> Self {
        let mines = obvious.iter().copied().chain(board.showing(Cell::Mine)).map(|at| (at, true));
        let known = mines.chain(board.showing(Cell::Safe).map(|at| (at, false))).collect();
        Self {
            board,
            known,
            groups: BTreeMap::new(),
            next_fill: 0,
            frames: Vec::new(),
            method: Method::OneNumber,
        }
    }

    /// Adds the frame that shows why the obvious `mine` is one, unless an earlier frame has shown that.
    pub fn show_obvious(&mut self, mine: Square) {
        if let Some((at, shown)) = number_that_shows(self.board, mine)
            && !self.known.contains_key(&mine)
        {
            self.add_sum(None, Clue::Number(at, shown), Content::Safe, &[]);
        }
    }

    /// Adds the frames for `last` and the steps of `taken` that it relies on. It stops early once `is_answer` accepts a
    /// square that is proved a mine (`true`) or safe (`false`).
    pub fn tell(
        &mut self,
        taken: &[Step],
        last: &Step,
        is_answer: impl Fn((Square, bool)) -> bool,
    ) {
        // Sure facts come before a "what if", and all that follows from it comes after.
        let pretends = |step: &Step| {
            step.clue.is_none() || step.support(taken).iter().any(|&id| taken[id].clue.is_none())
        };
        let mut steps: Vec<_> =
            last.support(taken).into_iter().map(|id| (Some(id), &taken[id])).collect();
        steps.sort_by_key(|(_, step)| (pretends(step), step.clue.is_some()));
        steps.push((None, last));
        let mut pretence = None;
        for (index, &(id, step)) in steps.iter().enumerate() {
            let needed: BTreeSet<&StepId> =
                steps[index..].iter().flat_map(|(_, step)| &step.groups).collect();
            // The next group gets a pattern that no waiting group has, and if possible one that has not been seen yet.
            let uses = |&fill: &usize| {
                let alike = self.groups.iter().filter(|(_, made)| made.0.fill == fill);
                (alike.clone().filter(|(id, _)| needed.contains(id)).count(), alike.count())
            };
            self.next_fill = (0..Group::FILLS).min_by_key(uses).unwrap_or(0);
            match (step.clue, &step.finding) {
                (Some(clue), _) => self.add_sum(id, clue, step.counted, &step.groups),
                (None, Finding::Settled(squares)) => {
                    let (square, is_mine) = (squares[0], step.counted == Content::Safe);
                    self.add(Frame::WhatIf { square, is_mine });
                    pretence = Some(Frame::Refuted { square, is_mine: !is_mine });
                }
                (None, _) => {}
            }
            match self.frames.last() {
                Some(Frame::Sum(Sum { outcome: Outcome::TooMany | Outcome::TooFew, .. })) => break,
                Some(frame)
                    if pretence.is_none() && frame.decided().into_iter().any(&is_answer) =>
                {
                    break;
                }
                _ => {}
            }
        }
        if let Some(closing) = pretence {
            self.method = Method::Suppose;
            self.add(closing);
        }
    }

    fn add(&mut self, frame: Frame) {
        self.known.extend(frame.decided());
        self.frames.push(frame);
    }

    /// Adds the frames that count a clue's mines (or safe squares, as `counted` says) with the groups of the steps `used`.
    fn add_sum(&mut self, id: Option<StepId>, clue: Clue, counted: Content, used: &[StepId]) {
        let (mut frames, mut groups, mut numbers) = (Vec::new(), Vec::new(), BTreeSet::new());
        for (whole, behind) in used.iter().filter_map(|id| self.groups.get(id)) {
            let Some(part) = part_of(whole, clue, counted) else { continue };
            if let Clue::Number(at, shown) = clue
                && part != *whole
            {
                frames.push(Frame::Part {
                    number: (at, shown),
                    whole: whole.clone(),
                    part: part.clone(),
                });
            }
            numbers.extend(behind);
            groups.push(part);
        }
        let Some(sum) = self.work_out(id, clue, counted, groups) else { return };
        match clue {
            Clue::Number(at, _) => _ = numbers.insert(at),
            Clue::Counter => frames.extend(self.mines_left(&sum)),
        }
        let method = match (clue, numbers.len()) {
            (Clue::Counter, _) => Method::Count,
            (_, 1) => Method::OneNumber,
            (_, 2) => Method::TwoNumbers,
            _ => Method::Groups,
        };
        self.method = self.method.max(method);
        if let (Outcome::Group(group), Some(id)) = (&sum.outcome, id) {
            self.groups.insert(id, (group.clone(), numbers));
        }
        for frame in frames.into_iter().chain([Frame::Sum(sum)]) {
            self.add(frame);
        }
    }

    /// Subtracts `groups` and the known mines from a clue. Returns `None` if that says nothing about its other squares.
    fn work_out(
        &self,
        id: Option<StepId>,
        clue: Clue,
        counted: Content,
        groups: Vec<Group>,
    ) -> Option<Sum> {
        let (around, total): (Vec<Square>, usize) = match clue {
            Clue::Number(at, shown) => (self.board.grid().neighbours(at).collect(), shown.into()),
            Clue::Counter => (self.board.grid().squares().collect(), self.board.size().mines()),
        };
        let is_grouped = |at: &Square| groups.iter().any(|group| group.squares.contains(at));
        let others =
            around.into_iter().filter(|at| self.board[*at].number().is_none() && !is_grouped(at));
        let (mut known, rest): (Vec<Square>, Vec<Square>) =
            others.partition(|at| self.known.contains_key(at));
        known.retain(|at| self.known[at]);
        let mut sum = Sum { clue, known, groups, rest, outcome: Outcome::Safe };

        let (bound, in_groups) = sum.in_groups();
        let (is_minimum, is_maximum) = (bound != Bound::AtMost, bound != Bound::AtLeast);
        sum.outcome = match total.checked_sub(sum.known.len() + in_groups) {
            None if is_minimum => Outcome::TooMany,
            Some(mines) if is_maximum && mines > sum.rest.len() => Outcome::TooFew,
            _ if sum.rest.is_empty() => return None,
            Some(0) if is_minimum => Outcome::Safe,
            Some(mines) if is_maximum && mines == sum.rest.len() => Outcome::Mines,
            Some(mines) if (1..sum.rest.len()).contains(&mines) => {
                let bound = match (bound, counted) {
                    (Bound::Exactly, _) => Bound::Exactly,
                    (_, Content::Mine) => Bound::AtMost,
                    (_, Content::Safe) => Bound::AtLeast,
                };
                Outcome::Group(Group {
                    id: id?,
                    fill: self.next_fill,
                    squares: sum.rest.clone(),
                    bound,
                    mines,
                })
            }
            _ => return None,
        };
        Some(sum)
    }

    /// Returns the frame that leads from the figure on the mine counter to the mines that `sum` has still to place.
    /// Returns `None` if they are the same.
    fn mines_left(&self, sum: &Sum) -> Option<Frame> {
        let doubtful: Vec<Square> =
            self.board.showing(Cell::Flag).filter(|at| !sum.known.contains(at)).collect();
        let unflagged: Vec<Square> =
            sum.known.iter().copied().filter(|&at| self.board[at] != Cell::Flag).collect();
        (doubtful.len() + unflagged.len() > 0).then_some(Frame::MinesLeft { doubtful, unflagged })
    }
}

/// Returns the squares of `whole` that `clue` covers, with the fewest mines that they hold, or the most if safe squares
/// are being `counted`. Returns `None` if that limit says nothing.
fn part_of(whole: &Group, clue: Clue, counted: Content) -> Option<Group> {
    let squares: Vec<Square> =
        whole.squares.iter().copied().filter(|&at| clue.covers(at)).collect();
    let (bound, mines) = match (whole.squares.len() - squares.len(), counted) {
        (0, _) => (whole.bound, whole.mines),
        (outside, Content::Mine) => (Bound::AtLeast, whole.mines.checked_sub(outside)?),
        (_, Content::Safe) => (Bound::AtMost, whole.mines),
    };
    let says_nothing = match bound {
        Bound::Exactly => false,
        Bound::AtLeast => mines == 0,
        Bound::AtMost => mines >= squares.len(),
    };
    (!says_nothing).then_some(Group { squares, bound, mines, ..*whole })
}

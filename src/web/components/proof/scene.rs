//! Decides which marks and groups each frame of a proof shows.

use std::collections::{BTreeMap, BTreeSet};

use strum::Display;

use crate::engine::proof::{Clue, Frame, Group, Outcome, Proof, Sum};
use crate::engine::rules::{Board, Cell, Square};

/// A mark that a proof's picture puts on a covered square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Sign {
    /// A known mine that the player has flagged.
    Flag,
    /// A known mine that has no flag.
    Mine,
    Safe,
    /// A flag on a square that is not known to be a mine.
    DoubtfulFlag,
    PretendMine,
    PretendSafe,
}

/// All that one frame of a proof shows.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub frame: &'a Frame,
    /// Whether the frame is part of a "what if".
    pub is_pretend: bool,
    pub signs: BTreeMap<Square, Sign>,
    /// The square that a "what if" began on, for as long as it lasts.
    pub supposed: Option<Square>,
    /// The groups to draw, none overlapping: those that the frame uses or makes, and then those that wait for a later one.
    pub groups: Vec<&'a Group>,
}

impl Sign {
    fn of(board: &Board, (square, is_mine): (Square, bool), is_pretend: bool) -> Self {
        match (is_mine, is_pretend) {
            (true, true) => Self::PretendMine,
            (false, true) => Self::PretendSafe,
            (true, false) if board[square] == Cell::Flag => Self::Flag,
            (true, false) => Self::Mine,
            (false, false) => Self::Safe,
        }
    }

    pub fn is_pretend(self) -> bool {
        matches!(self, Self::PretendMine | Self::PretendSafe)
    }
}

impl<'a> Scene<'a> {
    /// Returns the scene of each frame of `proof`, in order.
    pub fn all(proof: &'a Proof) -> Vec<Self> {
        let board = &proof.board;
        let mines =
            proof.obvious.iter().copied().chain(board.showing(Cell::Mine)).map(|at| (at, true));
        let given = mines.chain(board.showing(Cell::Safe).map(|at| (at, false)));
        let mut lasting: BTreeMap<Square, Sign> =
            given.map(|found| (found.0, Sign::of(board, found, false))).collect();
        let (mut scenes, mut supposed) = (Vec::new(), None);
        for (index, (frame, is_pretend)) in proof.frames_with_pretence().enumerate() {
            if !is_pretend {
                lasting.retain(|_, sign| !sign.is_pretend());
                supposed = None;
            }
            lasting.extend(
                frame
                    .decided()
                    .into_iter()
                    .map(|found| (found.0, Sign::of(board, found, is_pretend))),
            );
            let mut signs = lasting.clone();
            match frame {
                Frame::WhatIf { square, .. } => supposed = Some(*square),
                Frame::MinesLeft { doubtful, .. } => {
                    signs.extend(doubtful.iter().map(|&at| (at, Sign::DoubtfulFlag)));
                }
                Frame::Way { mines, .. } => {
                    let safe = proof.settled().filter(|&(_, is_mine)| !is_mine);
                    signs.extend(safe.map(|(at, _)| (at, Sign::PretendSafe)));
                    signs.extend(mines.iter().map(|&at| (at, Sign::PretendMine)));
                }
                Frame::Example { square, mines, .. } => {
                    supposed = Some(*square);
                    signs.insert(*square, Sign::PretendSafe);
                    signs.extend(mines.iter().map(|&at| (at, Sign::PretendMine)));
                }
                _ => {}
            }
            let groups = groups_shown(&proof.frames, index, &signs);
            scenes.push(Self { board, frame, is_pretend, signs, supposed, groups });
        }
        scenes
    }

    /// Whether the frame is about this square. The picture fades all the others.
    pub fn is_in_focus(&self, square: Square) -> bool {
        match self.frame {
            Frame::Sum(Sum { clue: Clue::Number(at, _), .. })
            | Frame::Part { number: (at, _), .. } => at.is_near(square),
            Frame::Sum(Sum { rest, .. }) => rest.contains(&square),
            Frame::MinesLeft { doubtful, unflagged } => {
                doubtful.contains(&square) || unflagged.contains(&square)
            }
            Frame::WhatIf { square: own, .. } | Frame::Refuted { square: own, .. } => {
                *own == square
            }
            Frame::Way { numbers, .. } => numbers.iter().any(|at| at.is_near(square)),
            Frame::Example { square: own, numbers, .. } => {
                *own == square || numbers.iter().any(|at| at.is_near(square))
            }
            Frame::Agreed { safe, mines } => safe.contains(&square) || mines.contains(&square),
        }
    }

    /// Whether the frame shows the contradiction that ends a "what if".
    pub fn is_broken(&self) -> bool {
        matches!(self.frame, Frame::Sum(Sum { outcome: Outcome::TooMany | Outcome::TooFew, .. }))
    }
}

/// Returns the groups that a frame takes from earlier ones.
fn used_by(frame: &Frame) -> &[Group] {
    match frame {
        Frame::Sum(sum) => &sum.groups,
        Frame::Part { whole, .. } => std::slice::from_ref(whole),
        _ => &[],
    }
}

fn made_by(frame: &Frame) -> Option<&Group> {
    match frame {
        Frame::Sum(Sum { outcome: Outcome::Group(group), .. }) => Some(group),
        _ => None,
    }
}

/// Returns the groups to draw in the frame at `index`. A group that waits for a later frame is hidden while it would lie
/// on another group or on a mark, or among the squares that this frame is about to decide.
fn groups_shown<'a>(
    frames: &'a [Frame],
    index: usize,
    signs: &BTreeMap<Square, Sign>,
) -> Vec<&'a Group> {
    let mut shown: Vec<&Group> =
        used_by(&frames[index]).iter().chain(made_by(&frames[index])).collect();
    let mut taken: BTreeSet<Square> =
        shown.iter().flat_map(|group| &group.squares).chain(signs.keys()).copied().collect();
    if let Frame::Sum(sum) = &frames[index] {
        taken.extend(&sum.rest);
    }
    let is_needed =
        |group: &&Group| frames[index..].iter().flat_map(used_by).any(|used| used.id == group.id);
    for group in frames[..index].iter().rev().filter_map(made_by).filter(is_needed) {
        if group.squares.iter().all(|at| !taken.contains(at)) {
            taken.extend(&group.squares);
            shown.push(group);
        }
    }
    shown
}

//! Verifies a proof from the visible board alone, for tests. It shares no logic with the proof search or the solver.

use std::collections::{BTreeMap, BTreeSet};

use super::{Bound, Clue, Frame, Group, Outcome, Proof, Sum};
use crate::engine::rules::{Board, Cell, Square};

type Known = BTreeMap<Square, bool>;

/// What a reader of a proof knows so far.
#[derive(Clone, Default)]
struct Reader {
    known: Known,
    groups: Vec<Group>,
    has_met_contradiction: bool,
}

#[track_caller]
pub fn check(proof: &Proof) {
    let (board, mut reader) = (&proof.board, Reader::default());
    for &mine in &proof.obvious {
        let is_full = |near| {
            let covered = board.grid().neighbours(near).filter(|&at| board[at].number().is_none());
            board[near].number().map(usize::from) == Some(covered.count())
        };
        assert!(board.grid().neighbours(mine).any(is_full), "{mine:?} is not obvious");
        reader.known.insert(mine, true);
    }
    let mut before_pretending = None;
    for (index, frame) in proof.frames.iter().enumerate() {
        assert_eq!(reader.has_met_contradiction, matches!(frame, Frame::Refuted { .. }));
        match frame {
            Frame::Sum(sum) => check_sum(board, &mut reader, sum),
            Frame::Part { number: (at, _), whole, part } => {
                assert!(reader.groups.contains(whole));
                let (inside, outside): (Vec<Square>, Vec<Square>) =
                    whole.squares.iter().partition(|near| near.is_near(*at));
                let ((least, most), claimed) = (range(whole), range(part));
                assert!(inside == part.squares && claimed.0 <= least.saturating_sub(outside.len()));
                assert!(claimed.1 >= most.min(inside.len()));
                reader.groups.push(part.clone());
            }
            Frame::MinesLeft { doubtful, unflagged } => {
                let Frame::Sum(next) = &proof.frames[index + 1] else { panic!("{proof:?}") };
                let flags = board.showing(Cell::Flag).count();
                assert_eq!(flags - doubtful.len() + unflagged.len(), next.known.len());
            }
            Frame::WhatIf { square, is_mine } => {
                assert!(!reader.known.contains_key(square));
                assert!(before_pretending.replace((reader.clone(), *square, !is_mine)).is_none());
            }
            Frame::Refuted { square, is_mine } => {
                let (earlier, pretended, opposite) = before_pretending.take().unwrap();
                assert_eq!((pretended, opposite), (*square, *is_mine));
                reader = earlier;
            }
            Frame::Way { .. } => {}
            Frame::Example { .. } => panic!("an example proves nothing: {proof:?}"),
            Frame::Agreed { .. } => check_cases(proof, &reader.known),
        }
        reader.known.extend(frame.decided());
    }
    assert!(before_pretending.is_none() && !reader.has_met_contradiction);
    assert!(proof.frames.last().unwrap().decided().iter().any(|found| found.0 == proof.answer));
}

/// Returns the fewest and the most mines that a group claims to hold.
fn range(group: &Group) -> (usize, usize) {
    match group.bound {
        Bound::Exactly => (group.mines, group.mines),
        Bound::AtLeast => (group.mines, group.squares.len()),
        Bound::AtMost => (0, group.mines),
    }
}

/// Returns the covered squares around a number (or on the whole board, for the mine total), and the mines they hold.
fn read(board: &Board, clue: Clue) -> (BTreeSet<Square>, usize) {
    let (around, total): (Vec<Square>, usize) = match clue {
        Clue::Number(at, number) => {
            assert_eq!(board[at].number(), Some(number));
            (board.grid().neighbours(at).collect(), number.into())
        }
        Clue::Counter => (board.grid().squares().collect(), board.size().mines()),
    };
    (around.into_iter().filter(|&at| board[at].number().is_none()).collect(), total)
}

fn check_sum(board: &Board, reader: &mut Reader, Sum { clue, known, groups, rest, outcome }: &Sum) {
    // Each of the clue's squares is in exactly one list, or is known to be safe.
    let (mut squares, total) = read(board, *clue);
    let grouped = groups.iter().flat_map(|group| &group.squares);
    assert!(known.iter().chain(rest).chain(grouped).all(|at| squares.remove(at)));
    assert!(squares.iter().all(|at| reader.known.get(at) == Some(&false)));
    assert!(known.iter().all(|at| reader.known.get(at) == Some(&true)));
    assert!(groups.iter().all(|group| reader.groups.contains(group)));

    let least = known.len() + groups.iter().map(|group| range(group).0).sum::<usize>();
    let most = known.len() + groups.iter().map(|group| range(group).1).sum::<usize>();
    match outcome {
        Outcome::Safe => assert_eq!(least, total),
        Outcome::Mines => assert_eq!(most + rest.len(), total),
        Outcome::TooMany => assert!(least > total),
        Outcome::TooFew => assert!(most + rest.len() < total),
        Outcome::Group(group) => {
            let claimed = range(group);
            assert!(group.squares == *rest && claimed.0 <= total.saturating_sub(most));
            assert!(claimed.1 >= (total - least).min(rest.len()));
            reader.groups.push(group.clone());
        }
    }
    reader.has_met_contradiction = matches!(outcome, Outcome::TooMany | Outcome::TooFew);
}

/// Lists every arrangement of mines by brute force, and compares them with the ways and the conclusion of `proof`.
fn check_cases(proof: &Proof, known: &Known) {
    let board = &proof.board;
    let Frame::Way { numbers, squares, total, .. } = &proof.frames[0] else { panic!("{proof:?}") };
    // Returns whether a clue can still be met, and what its undecided squares must then be, if they must be anything.
    let state = |way: &Known, clue| {
        let (around, total) = read(board, clue);
        let found = around.iter().filter(|at| way.get(at) == Some(&true)).count();
        let room = around.iter().filter(|at| !way.contains_key(at)).count();
        (
            (found..=found + room).contains(&total),
            [(found, false), (found + room, true)]
                .into_iter()
                .find(|end| end.0 == total)
                .map(|end| end.1),
        )
    };
    let can_be_met = |way: &Known| {
        numbers.iter().all(|&at| state(way, Clue::Number(at, board[at].number().unwrap())).0)
    };
    let mut all = squares.iter().fold(vec![known.clone()], |ways, &square| {
        let with =
            |way: &Known, is_mine| way.clone().into_iter().chain([(square, is_mine)]).collect();
        ways.iter().flat_map(|way| [with(way, true), with(way, false)]).filter(can_be_met).collect()
    });
    let found_without_counter = all.len();
    all.retain(|way| state(way, Clue::Counter).0);
    assert!(total.is_none_or(|total| [all.len(), found_without_counter].contains(&total)));
    for (square, is_mine) in proof.settled() {
        let content = |way: &Known| way.get(&square).copied().or(state(way, Clue::Counter).1);
        assert!(all.iter().all(|way| content(way) == Some(is_mine)));
    }
    for frame in &proof.frames {
        if let Frame::Way { mines, .. } = frame {
            let way = squares.iter().map(|at| (*at, mines.contains(at))).chain(known.clone());
            assert!(can_be_met(&way.collect()));
        }
    }
}

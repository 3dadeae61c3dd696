//! Verifies a proof from the visible board alone, for tests. It shares no logic with the proof search or the solver.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::repeat;

use super::{Bound, Clue, Deduction, Link, Proof, Step};
use crate::engine::rules::{Board, Square};

type Known = BTreeMap<Square, bool>;

#[track_caller]
pub fn check(board: &Board, proof: &Proof) {
    let mut known = Known::new();
    for &mine in &proof.obvious {
        let is_full = |near| {
            let covered = board.grid().neighbours(near).filter(|&at| board[at].number().is_none());
            board[near].number().map(usize::from) == Some(covered.count())
        };
        assert!(board.grid().neighbours(mine).any(is_full), "{mine:?} is not obvious");
        known.insert(mine, true);
    }
    for step in &proof.steps {
        assert!(step.settled().count() > 0);
        check_step(board, &known, step);
        known.extend(step.safe.iter().map(|&square| (square, false)));
        known.extend(step.mines.iter().map(|&square| (square, true)));
    }
}

/// Returns the unknown squares around a number (or on the whole board, for the mine total), and the mines they hold.
fn read(board: &Board, known: &Known, clue: Clue) -> (BTreeSet<Square>, isize) {
    let (around, total): (Vec<Square>, usize) = match clue {
        Clue::Number(at, number) => {
            assert_eq!(board[at].number(), Some(number));
            (board.grid().neighbours(at).collect(), number.into())
        }
        Clue::Count => (board.grid().squares().collect(), board.size().mines()),
    };
    let found = around.iter().filter(|at| known.get(at) == Some(&true)).count();
    let unknown =
        around.into_iter().filter(|at| board[*at].number().is_none() && !known.contains_key(at));
    (unknown.collect(), total.cast_signed() - found.cast_signed())
}

/// Verifies each "at least/at most n mines" claim in `bounds`, draining the list, and subtracts the claims from the
/// number (or mine total) `clue`. Returns the unknown squares and the mines that `clue` has left.
fn beyond(
    board: &Board,
    known: &Known,
    clue: Clue,
    bounds: &mut Vec<&Link>,
    is_at_least: bool,
) -> (BTreeSet<Square>, isize) {
    let (mut squares, mut mines) = read(board, known, clue);
    for Link { group, bound } in bounds.drain(..) {
        let (own, needs) = read(board, known, group.clue);
        assert!(group.squares.iter().all(|at| own.contains(at) && squares.remove(at)));
        let outside = (own.len() - group.squares.len()).cast_signed();
        let due =
            if is_at_least { (Bound::AtLeast, needs - outside) } else { (Bound::AtMost, needs) };
        assert_eq!((bound.unwrap(), group.mines.cast_signed()), due);
        mines -= due.1;
    }
    (squares, mines)
}

fn set(squares: &[Square]) -> BTreeSet<Square> {
    squares.iter().copied().collect()
}

fn check_step(board: &Board, known: &Known, step: &Step) {
    match &step.argument {
        Deduction::Groups { more, fewer } => {
            let (mut times, mut total) = (BTreeMap::<Square, isize>::new(), 0);
            for (group, sign) in more.iter().zip(repeat(1)).chain(fewer.iter().zip(repeat(-1))) {
                let (squares, mines) = read(board, known, group.clue);
                assert_eq!((&squares, mines), (&set(&group.squares), group.mines.cast_signed()));
                for square in squares {
                    *times.entry(square).or_default() += sign;
                }
                total += sign * mines;
            }
            let those =
                |sign| times.keys().copied().filter(|at| times[at].signum() == sign).collect();
            assert_eq!((set(&step.mines), set(&step.safe)), (those(1), those(-1)));
            assert_eq!(total, step.mines.iter().map(|mine| times[mine]).sum::<isize>());
        }
        Deduction::Suppose { square, is_mine, trail, broken, has_too_many } => {
            let (mut known, mut bounds) = (known.clone(), Vec::new());
            assert_eq!(known.insert(*square, *is_mine), None);
            for link @ Link { group, bound } in trail {
                if bound.is_some() {
                    bounds.push(link);
                    continue;
                }
                let are_mines = group.mines > 0;
                let (squares, mines) = beyond(board, &known, group.clue, &mut bounds, !are_mines);
                let wanted = if are_mines { squares.len().cast_signed() } else { 0 };
                assert!(mines == wanted && squares.is_superset(&set(&group.squares)));
                known.extend(group.squares.iter().map(|&at| (at, are_mines)));
            }
            let (squares, mines) = beyond(board, &known, *broken, &mut bounds, *has_too_many);
            assert!(if *has_too_many { mines < 0 } else { mines > squares.len().cast_signed() });
            let shown = if *is_mine { &step.safe } else { &step.mines };
            assert_eq!((&shown[..], step.settled().count()), (&[*square][..], 1));
        }
        Deduction::Cases { clues, squares, ways, is_every_way } => {
            let all = every_way(board, known, clues, squares);
            let mines_of = |way: &Known| squares.iter().copied().filter(|at| way[at]).collect();
            let found: Vec<Vec<Square>> = all.iter().map(mines_of).collect();
            assert!(ways.iter().all(|way| found.contains(way)));
            assert_eq!(*is_every_way, ways.len() == found.len());
            for (way, square) in all.iter().flat_map(|way| step.settled().map(move |at| (way, at)))
            {
                let is_mine = way.get(&square).copied().unwrap_or_else(|| {
                    let (far, mines) = read(board, way, Clue::Count);
                    assert!(
                        clues.contains(&Clue::Count)
                            && [0, far.len().cast_signed()].contains(&mines)
                    );
                    mines > 0
                });
                assert_eq!(is_mine, step.mines.contains(&square));
            }
        }
    }
}

fn every_way(board: &Board, known: &Known, clues: &[Clue], squares: &[Square]) -> Vec<Known> {
    let can_be_met = |way: &Known| {
        let mut needs = clues.iter().map(|&clue| read(board, way, clue));
        needs.all(|(room, mines)| (0..=room.len().cast_signed()).contains(&mines))
    };
    squares.iter().fold(vec![known.clone()], |ways, &square| {
        let both = ways.into_iter().flat_map(|way| {
            [true, false]
                .map(|is_mine| way.clone().into_iter().chain([(square, is_mine)]).collect())
        });
        both.filter(can_be_met).collect()
    })
}

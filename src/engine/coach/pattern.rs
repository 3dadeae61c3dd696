//! Recognises the patterns that players know by name, such as 1-2-1: numbers in a line along a wall of unknown squares.

use strum::Display;

use crate::engine::proof::{Frame, Method, Proof};
use crate::engine::rules::{Board, Square};
use crate::engine::solver::Position;

type Direction = (i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[expect(clippy::enum_variant_names, reason = "they are the names that players use")]
pub enum Pattern {
    #[strum(to_string = "1-1")]
    OneOne,
    #[strum(to_string = "1-2")]
    OneTwo,
    #[strum(to_string = "1-2-1")]
    OneTwoOne,
    #[strum(to_string = "1-2-2-1")]
    OneTwoTwoOne,
}

impl Pattern {
    /// Returns the well-known pattern (such as 1-2-1) that `proof` uses, if it is a single comparison of two numbers.
    pub fn of(proof: &Proof) -> Option<Self> {
        let conclusions =
            proof.frames.iter().map(Frame::decided).filter(|decided| !decided.is_empty());
        let is_one_comparison = proof.method == Method::TwoNumbers && conclusions.count() == 1;
        let (board, &[a, b], true) = (&proof.board, &proof.numbers()[..], is_one_comparison) else {
            return None;
        };
        let mut position = Position::new(board);
        proof.obvious.iter().for_each(|&mine| position.assume(mine, true));
        let mut pair = [a, b];
        pair.sort_by_key(|&clue| (position.needs(clue), position.unknown_around(clue).count()));
        find(board, &position, pair[0], pair[1])
    }
}

/// Returns the longest pattern (such as 1-2-1) in the line of numbers that starts at `low` and continues through
/// `high`. Known mines are subtracted from each number first, so a 2 beside a known mine counts as a 1.
fn find(board: &Board, position: &Position, low: Square, high: Square) -> Option<Pattern> {
    let grid = board.grid();
    let along = [(0, 1), (0, -1), (1, 0), (-1, 0)]
        .into_iter()
        .find(|&step| grid.step(low, step) == Some(high))?;
    [(along.1, along.0), (-along.1, -along.0)].into_iter().find_map(|wall| {
        let line = std::iter::successors(Some(low), |&clue| grid.step(clue, along));
        let clues = line.take(4).take_while(|&clue| faces(board, position, clue, wall));
        match clues.map(|clue| position.needs(clue)).collect::<Vec<_>>()[..] {
            [1, 2, 2, 1] => Some(Pattern::OneTwoTwoOne),
            [1, 2, 1, ..] => Some(Pattern::OneTwoOne),
            [1, 2, ..] => Some(Pattern::OneTwo),
            [1, 1, ..] => Some(Pattern::OneOne),
            _ => None,
        }
    })
}

/// Whether `clue` is a number facing a flat wall: all its unknown neighbours are in the row or column next to it in
/// direction `wall`, and the square straight ahead is one of them.
fn faces(board: &Board, position: &Position, clue: Square, wall: Direction) -> bool {
    let Some(ahead) = board.grid().step(clue, wall) else { return false };
    let is_on_wall = |square: Square| {
        if wall.0 == 0 { square.col() == ahead.col() } else { square.row() == ahead.row() }
    };
    board[clue].number().is_some()
        && position.is_mine(ahead).is_none()
        && position.unknown_around(clue).all(is_on_wall)
}

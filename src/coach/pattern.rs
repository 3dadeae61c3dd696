//! The patterns that players know by name: numbers in a line, along a wall of unknown squares.

use strum::Display;

use crate::rules::{Board, Square};
use crate::solver::Position;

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

/// The longest pattern that starts with these two numbers, and its numbers in order. A number
/// counts as the mines that it still needs, so a 2 beside a known mine is a 1.
pub fn find(
    board: &Board,
    position: &Position,
    low: Square,
    high: Square,
) -> Option<(Pattern, Vec<Square>)> {
    let grid = board.grid();
    let along = [(0, 1), (0, -1), (1, 0), (-1, 0)]
        .into_iter()
        .find(|&step| grid.step(low, step) == Some(high))?;
    [(along.1, along.0), (-along.1, -along.0)].into_iter().find_map(|wall| {
        let line = std::iter::successors(Some(low), |&clue| grid.step(clue, along));
        let mut clues: Vec<Square> =
            line.take(4).take_while(|&clue| faces(board, position, clue, wall)).collect();
        let needs: Vec<usize> = clues.iter().map(|&clue| position.needs(clue)).collect();
        let (pattern, length) = match needs[..] {
            [1, 2, 2, 1] => (Pattern::OneTwoTwoOne, 4),
            [1, 2, 1, ..] => (Pattern::OneTwoOne, 3),
            [1, 2, ..] => (Pattern::OneTwo, 2),
            [1, 1, ..] => (Pattern::OneOne, 2),
            _ => return None,
        };
        clues.truncate(length);
        Some((pattern, clues))
    })
}

/// Whether this is a number with an unknown square straight ahead, and none off that wall.
fn faces(board: &Board, position: &Position, clue: Square, wall: Direction) -> bool {
    let Some(ahead) = board.grid().step(clue, wall) else { return false };
    let is_on_wall = |square: Square| {
        if wall.0 == 0 { square.col() == ahead.col() } else { square.row() == ahead.row() }
    };
    board[clue].number().is_some()
        && position.is_mine(ahead).is_none()
        && position.unknown_around(clue).all(is_on_wall)
}

//! Turns each frame of a proof into one sentence. A sentence names a group of squares by its pattern in the picture.

use super::message::{Message, message};
use crate::engine::proof::{Bound, Clue, Frame, Group, Outcome, Sum};
use crate::engine::rules::{Board, Square};

/// The most squares whose positions are listed in one sentence. A longer list is hard to follow on a screen reader.
const MAX_NAMED: usize = 8;

/// Returns the sentence for one frame of a proof about `board`. `is_pretend` says that the frame is part of a "what if".
pub fn sentence(board: &Board, frame: &Frame, is_pretend: bool) -> Message {
    match frame {
        Frame::Sum(sum @ Sum { clue: Clue::Number(_, number), .. }) => {
            of_number(sum, *number, is_pretend)
        }
        Frame::Sum(sum) => of_counter(sum, sum.mines_to_find(board), is_pretend),
        Frame::Part { number: (_, number), whole, part } => {
            let (ring, fill, mines) = (ring(*number, false), fill(whole), part.mines);
            let (amount, outside) =
                (amount(whole.bound, whole.mines), whole.squares.len() - part.squares.len());
            match part.bound {
                Bound::AtMost => message!("proof-part-most-html", ring, fill, mines, is_pretend),
                _ => message!(
                    "proof-part-least-html",
                    ring,
                    fill,
                    amount,
                    whole = whole.mines,
                    outside,
                    mines,
                    is_pretend
                ),
            }
        }
        Frame::MinesLeft { doubtful, unflagged } => {
            let (shown, flags, mines) = (board.mines_left(), doubtful.len(), unflagged.len());
            let left = shown + flags.cast_signed() - mines.cast_signed();
            message!("proof-left-html", shown, flags, mines, left, is_pretend)
        }
        Frame::WhatIf { is_mine, .. } => message!("proof-what-if-html", is_mine),
        Frame::Refuted { is_mine, .. } => message!("proof-refuted-html", is_mine),
        Frame::Way { index, total: Some(total), .. } => message!("proof-way", index, total),
        Frame::Way { index, total: None, .. } => message!("proof-way-of-many", index),
        Frame::Example { square, mines, .. } => {
            message!("proof-example-html", is_mine = mines.contains(square))
        }
        Frame::Agreed { safe, .. } if !safe.is_empty() => {
            message!("proof-ways-safe-html", squares = safe.len())
        }
        Frame::Agreed { mines, .. } => message!("proof-ways-mines-html", squares = mines.len()),
    }
}

fn of_number(sum: &Sum, number: u8, is_pretend: bool) -> Message {
    let ring = ring(number, matches!(sum.outcome, Outcome::TooMany | Outcome::TooFew));
    let (known, squares, (bound, mines)) = (sum.known.len(), sum.rest.len(), sum.in_groups());
    let fills =
        sum.groups.iter().map(fill).reduce(|one, other| message!("proof-fills-html", one, other));
    let from_groups = amount(bound, mines);
    // The first half of the sentence says which mines the number has already, if it has any.
    let so_far = match (known, fills) {
        (0, None) => None,
        (_, None) => Some(message!("proof-has-html", ring, known, is_pretend)),
        (0, Some(fills)) => {
            Some(message!("proof-gets-html", ring, amount = from_groups, mines, fills, is_pretend))
        }
        (_, Some(fills)) => Some(message!(
            "proof-has-and-gets-html",
            ring,
            known,
            amount = from_groups,
            fills,
            is_pretend
        )),
    };
    match (&sum.outcome, so_far) {
        (Outcome::Safe, Some(so_far)) if !sum.groups.is_empty() => {
            message!("proof-safe-html", so_far, squares, is_pretend)
        }
        (Outcome::Safe, _) => message!("proof-full-html", ring, known, squares, is_pretend),
        (Outcome::Mines, Some(so_far)) => message!("proof-mines-html", so_far, squares, is_pretend),
        (Outcome::Mines, None) => message!("proof-no-room-html", ring, squares, is_pretend),
        (Outcome::Group(group), Some(so_far)) => {
            let (amount, mines, fill) =
                (amount(group.bound, group.mines), group.mines, fill(group));
            message!("proof-next-group-html", so_far, amount, mines, squares, fill, is_pretend)
        }
        (Outcome::Group(group), None) => {
            message!(
                "proof-group-html",
                ring,
                mines = group.mines,
                squares,
                fill = fill(group),
                is_pretend
            )
        }
        (Outcome::TooMany, Some(so_far)) => message!("proof-too-many-html", so_far),
        (Outcome::TooFew, Some(so_far)) => message!("proof-too-few-html", so_far, squares),
        (Outcome::TooMany | Outcome::TooFew, None) => {
            message!("proof-no-squares-html", ring, squares)
        }
    }
}

/// Returns the sentence for a frame that uses the mine counter. `left` is how many mines are still to be found.
fn of_counter(sum: &Sum, left: isize, is_pretend: bool) -> Message {
    let (squares, (bound, mines)) = (sum.rest.len(), sum.in_groups());
    let amount = amount(bound, mines);
    match (&sum.outcome, sum.groups.is_empty()) {
        (Outcome::Safe, true) => message!("proof-none-left-html", squares, is_pretend),
        (Outcome::Safe, false) => message!("proof-count-safe-html", left, squares, is_pretend),
        (Outcome::Mines, true) => message!("proof-all-left-html", squares, is_pretend),
        (Outcome::Mines, false) => {
            message!("proof-count-mines-html", left, amount, squares, is_pretend)
        }
        (Outcome::TooFew, _) => message!("proof-count-too-few-html", left, room = mines + squares),
        (_, true) => message!("proof-count-over-html"),
        (_, false) => message!("proof-count-too-many-html", left, amount),
    }
}

/// Returns a number as a sentence shows it: in a ring, or on a stop sign if it cannot have its mines.
fn ring(number: u8, is_broken: bool) -> Message {
    message!("proof-ring-html", number, shape = if is_broken { "stop" } else { "ring" })
}

/// Returns the name of a group's pattern, such as "striped", after a small sample of it.
fn fill(group: &Group) -> Message {
    message!("proof-fill-html", fill = group.fill)
}

fn amount(bound: Bound, mines: usize) -> Message {
    message!("proof-amount", bound = bound.to_string(), mines)
}

/// Returns the label that a picture puts on a group, such as "1 mine" or "at least 2".
pub fn tag(group: &Group) -> Message {
    message!("proof-tag", bound = group.bound.to_string(), mines = group.mines)
}

/// Returns sentences with the rows and columns of what a frame's picture shows, for those who cannot see it.
pub fn locations(frame: &Frame) -> Vec<Message> {
    let group = |group: &Group| {
        message!("proof-group-place", fill = group.fill, places = places(&group.squares))
    };
    let mines = |all: &[Square]| {
        (!all.is_empty())
            .then(|| message!("proof-mines-place", count = all.len(), places = places(all)))
    };
    let (numbers, mut sentences) = (frame.numbers(), Vec::new());
    if !numbers.is_empty() {
        sentences.push(message!(
            "proof-numbers-place",
            count = numbers.len(),
            places = places(&numbers)
        ));
    }
    match frame {
        Frame::Sum(Sum { clue, known, groups, outcome, .. }) => {
            sentences.extend(mines(known).filter(|_| *clue != Clue::Counter));
            sentences.extend(groups.iter().map(group));
            if let Outcome::Group(made) = outcome {
                sentences.push(group(made));
            }
        }
        Frame::Part { part, .. } => {
            sentences.push(message!("proof-part-place", places = places(&part.squares)));
        }
        Frame::MinesLeft { unflagged: all, .. }
        | Frame::Way { mines: all, .. }
        | Frame::Example { mines: all, .. } => sentences.extend(mines(all)),
        _ => {}
    }
    let decided: Vec<Square> = frame.decided().into_iter().map(|(at, _)| at).collect();
    sentences.extend((!decided.is_empty()).then(|| place(&decided)));
    sentences
}

/// Returns a sentence that gives the rows and columns of the squares that the sentence before it was about.
pub fn place(squares: &[Square]) -> Message {
    message!("proof-squares-place", places = places(squares))
}

/// Returns a list of the rows and columns of `squares`.
pub fn places(squares: &[Square]) -> Message {
    let one = |at: &Square| message!("proof-place", row = at.row(), col = at.col());
    let named = squares.iter().take(MAX_NAMED).map(one);
    let list = named.reduce(|earlier, next| message!("proof-places", earlier, next));
    match (list, squares.len().saturating_sub(MAX_NAMED)) {
        (None, _) => message!("proof-nowhere"),
        (Some(list), 0) => list,
        (Some(earlier), more) => message!("proof-places-and-more", earlier, more),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::proof::{Goal, prove};
    use crate::engine::rules::testing::board;
    use crate::engine::solver::{self, Budget};
    use crate::text::Language;

    fn hint(picture: &str, mines: usize) -> Vec<String> {
        let (board, budget) = (board(picture, mines), &mut Budget::full());
        let (odds, goal) =
            (solver::odds(&board, budget).unwrap(), Goal::SafeNear(board.grid().middle()));
        let proof = prove(&board, Some(&odds), goal, budget).unwrap().unwrap();
        let sentences = proof
            .frames_with_pretence()
            .map(|(frame, is_pretend)| sentence(&board, frame, is_pretend));
        sentences.map(|sentence| Language::english().format_plain(&sentence)).collect()
    }

    #[test]
    fn a_beginner_is_shown_the_mine_before_the_safe_square() {
        assert_eq!(
            hint("1#1##", 2),
            [
                "This 1 has only one square left for its mine, so that square is a mine.",
                "This 1 already has its mine, so its other square is safe."
            ]
        );
    }

    #[test]
    fn a_count_shows_its_sum_from_the_counter() {
        assert_eq!(
            hint("1###1###", 2),
            [
                "This 1 has 1 mine somewhere in the 2 purple squares.",
                "The counter says 2 mines left, less this 1 that we already know, so 1 is still to find.",
                "The purple group holds the only mine still to find, so the other 3 covered squares are safe."
            ]
        );
    }
}

//! Puts a deduction into plain words, with the numbers that are on the board.

use super::pattern::{self, Pattern};
use super::words::{capitalised, counted, joined};
use super::{Advice, Mark, Method};
use crate::rules::{Board, Square};
use crate::solver::{Budget, Deduction, Position, Result, Technique};

/// A sentence names at most this many squares, since a longer list cannot be followed by ear. The
/// marks on the board show them all.
const MOST_NAMED: usize = 4;

/// `position` is what was known just before the deduction.
pub fn explain(
    board: &Board,
    position: &Position,
    mut proof: Deduction,
    budget: &mut Budget,
) -> Result<Advice> {
    let scene = Scene { board, position };
    let (method, reason) = match (proof.technique, &proof.clues[..]) {
        (Technique::OneNumber, &[clue]) => (Method::OneNumber, scene.one_number(clue)),
        (Technique::TwoNumbers, &[a, b]) => {
            let mut pair = [a, b];
            pair.sort_by_key(|&clue| (position.needs(clue), position.unknown_around(clue).count()));
            let [low, high] = pair;
            match pattern::find(board, position, low, high) {
                Some((pattern, clues)) => {
                    if clues.len() > 2 {
                        proof = position.follows_from(&clues, budget)?;
                    }
                    (Method::Pattern(pattern), scene.pattern(pattern, &clues))
                }
                None => (Method::Subtraction, scene.subtraction(low, high)),
            }
        }
        (Technique::MineCount, _) => (Method::MineCount, scene.mine_count(&proof)?),
        _ => (Method::SeveralNumbers, scene.several_numbers(&proof.clues)),
    };
    let groups =
        [(&proof.clues, Mark::Clue), (&proof.safe, Mark::Safe), (&proof.mines, Mark::Mine)];
    let marks = groups
        .into_iter()
        .flat_map(|(squares, mark)| squares.iter().map(move |&square| (square, mark)));
    Ok(Advice { method, marks: marks.collect(), words: format!("{reason} {}", conclusion(&proof)) })
}

fn conclusion(proof: &Deduction) -> String {
    let claim = |squares: &[Square], one, many| {
        let verb = if squares.len() == 1 { one } else { many };
        (!squares.is_empty())
            .then(|| format!("{} {verb}", named(squares, "square", |at| at.to_string())))
    };
    let claims =
        [claim(&proof.mines, "is a mine", "are mines"), claim(&proof.safe, "is safe", "are safe")];
    format!("So {}.", claims.into_iter().flatten().collect::<Vec<_>>().join(", and "))
}

fn named(squares: &[Square], noun: &str, name: impl Fn(Square) -> String) -> String {
    let listed = if squares.len() > MOST_NAMED { MOST_NAMED - 1 } else { squares.len() };
    let rest = (listed < squares.len())
        .then(|| counted(squares.len() - listed, &format!("more marked {noun}")));
    joined(squares[..listed].iter().copied().map(name).chain(rest))
}

struct Scene<'a> {
    board: &'a Board,
    position: &'a Position,
}

impl Scene<'_> {
    fn number(&self, clue: Square) -> usize {
        self.board[clue].number().unwrap_or(0).into()
    }

    /// `the 3 at row 1, column 2`
    fn name(&self, clue: Square) -> String {
        match self.number(clue) {
            0 => format!("the blank at {clue}"),
            number => format!("the {number} at {clue}"),
        }
    }

    /// `2 mines`, or `1 more mine` if the others are known.
    fn need(&self, clue: Square) -> String {
        let needs = self.position.needs(clue);
        counted(needs, if needs < self.number(clue) { "more mine" } else { "mine" })
    }

    fn one_number(&self, clue: Square) -> String {
        let name = capitalised(&self.name(clue));
        match (self.number(clue), self.position.needs(clue)) {
            (0, _) => format!("{name} touches no mine."),
            (1, 0) => format!("{name} already touches its mine."),
            (number, 0) => format!("{name} already touches its {number} mines."),
            (_, needs) => format!(
                "{name} needs {}, and has only {} left.",
                self.need(clue),
                counted(needs, "square")
            ),
        }
    }

    /// `high` needs at least as many mines as `low`.
    fn subtraction(&self, low: Square, high: Square) -> String {
        let (low_name, high_name) = (self.name(low), self.name(high));
        let (shared, all) = (self.position.needs(low), self.position.needs(high));
        let low_has_own = self.position.unknown_around(low).any(|square| !square.is_near(high));
        if shared == all {
            return format!(
                "{} needs {}, and every square it has left also touches {high_name}, which needs no more than that.",
                capitalised(&low_name),
                self.need(low),
            );
        }
        let rest = all - shared;
        format!(
            "{} needs {}, and the squares it shares with {low_name} can hold only {shared}. \
             That leaves {all} minus {shared}, or {rest}, for its {}{}.",
            capitalised(&high_name),
            self.need(high),
            if rest == 1 { "one other square".into() } else { counted(rest, "other square") },
            if low_has_own {
                format!(", and the shared squares satisfy the {}", self.number(low))
            } else {
                String::new()
            },
        )
    }

    fn pattern(&self, pattern: Pattern, clues: &[Square]) -> String {
        let is_plain = clues.iter().all(|&clue| self.position.needs(clue) == self.number(clue));
        let numbers: Vec<String> =
            clues.iter().map(|&clue| self.number(clue).to_string()).collect();
        let heading = if is_plain {
            format!("This is the {pattern} pattern")
        } else {
            format!(
                "Take away the mines already found, and {} becomes the {pattern} pattern",
                numbers.join("-")
            )
        };
        let (first, last) = (clues[0], clues[clues.len() - 1]);
        let answer = match pattern {
            Pattern::OneOne | Pattern::OneTwo => {
                return format!("{heading}. {}", self.subtraction(first, last));
            }
            Pattern::OneTwoOne => {
                "The 2 cannot have both its mines beside the same 1, which puts one in front of each 1"
            }
            Pattern::OneTwoTwoOne => {
                "Each 2 can share only one mine with its 1, which puts a mine in front of the other 2"
            }
        };
        format!("{heading}, from {} to {}. {answer}.", first.min(last), first.max(last))
    }

    fn several_numbers(&self, clues: &[Square]) -> String {
        format!(
            "Take {} together: {}. Every way to give them all their mines agrees on some squares.",
            counted(clues.len(), "number"),
            named(clues, "number", |clue| self.name(clue)),
        )
    }

    fn mine_count(&self, proof: &Deduction) -> Result<String> {
        let left = self.position.unknown_mines()?;
        let is_far = |&&square: &&Square| !proof.clues.iter().any(|clue| clue.is_near(square));
        let far_mines = proof.mines.iter().filter(is_far).count();
        let numbers = named(&proof.clues, "number", |clue| self.name(clue));
        let reason = if left == 0 {
            return Ok(format!(
                "Count the mines: all {} have been found.",
                self.board.size().mines()
            ));
        } else if proof.clues.is_empty() {
            format!("and only {}", counted(left, "square"))
        } else if proof.safe.iter().any(|square| is_far(&square)) {
            format!(
                "and {} needed around {numbers}",
                if left == 1 { "it is" } else { "they are all" }
            )
        } else if far_mines > 0 {
            format!("and at most {} can lie around {numbers}", left - far_mines)
        } else {
            format!("and any other way to satisfy {numbers} takes too many or too few")
        };
        Ok(format!("Count the mines: {} left to find, {reason}.", counted(left, "mine")))
    }
}

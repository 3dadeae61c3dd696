//! Turns a proof's steps into sentences. The sentences accompany a diagram, so they name groups of squares by letter.

use super::message::{Message, message};
use crate::engine::proof::{Bound, Clue, Deduction, Group, Link, Step};
use crate::engine::rules::Square;

/// The most squares whose positions are listed in one sentence. A longer list is hard to follow on a screen reader.
const MAX_NAMED: usize = 8;

pub struct Sentence {
    pub message: Message,
    /// Whether this sentence of a proof is for screen readers only, because it describes the diagram.
    pub is_unseen: bool,
}

pub fn letter(index: usize) -> String {
    ('A'..='Z').cycle().nth(index).into_iter().collect()
}

pub fn step(step: &Step) -> Vec<Sentence> {
    let mut words = Words(Vec::new());
    match &step.argument {
        Deduction::Groups { .. } => words.groups(step),
        Deduction::Suppose { square, is_mine, trail, broken, has_too_many } => {
            words.say(message!("proof-suppose-html", is_mine));
            words.locate(message!("proof-suppose-place", places = places(&[*square])));
            for (index, Link { group, bound }) in trail.iter().enumerate() {
                let (letter, number, mines) = (letter(index), name(group.clue), group.mines);
                words.say(match (bound, mines) {
                    (Some(Bound::AtLeast), _) => {
                        message!("proof-at-least-html", letter, number, mines)
                    }
                    (Some(Bound::AtMost), _) => {
                        message!("proof-at-most-html", letter, number, mines)
                    }
                    (None, 0) => message!("proof-then-safe-html", letter, number),
                    (None, _) => message!("proof-then-mines-html", letter, number, mines),
                });
                words.locate_group(index, group);
            }
            words.say(message!("proof-broken-html", number = name(*broken), has_too_many));
            words.locate_numbers(&[*broken]);
            words.say(message!("proof-refuted-html", is_mine));
        }
        Deduction::Cases { clues, ways, is_every_way, .. } => {
            let with_count = clues.contains(&Clue::Count);
            words.say(match is_every_way {
                true => message!("proof-cases", ways = ways.len(), with_count),
                false => message!("proof-many-cases", ways = ways.len(), with_count),
            });
            words.locate_numbers(clues);
            for (index, way) in ways.iter().enumerate() {
                words.locate(message!(
                    "proof-way-place",
                    letter = letter(index),
                    places = places(way)
                ));
            }
            words.say(message!("proof-cases-agree", is_safe = !step.safe.is_empty()));
        }
    }
    if !step.mines.is_empty() {
        let (count, places) = (step.mines.len(), places(&step.mines));
        words.locate(message!("proof-mines-place", count, places));
    }
    if !step.safe.is_empty() {
        let (count, places) = (step.safe.len(), places(&step.safe));
        words.locate(message!("proof-safe-place", count, places));
    }
    words.0
}

struct Words(Vec<Sentence>);

impl Words {
    fn say(&mut self, message: Message) {
        self.0.push(Sentence { message, is_unseen: false });
    }

    fn locate(&mut self, message: Message) {
        self.0.push(Sentence { message, is_unseen: true });
    }

    fn locate_group(&mut self, index: usize, group: &Group) {
        self.locate(message!(
            "proof-group-place",
            letter = letter(index),
            places = places(&group.squares)
        ));
        self.locate_numbers(&[group.clue]);
    }

    fn locate_numbers(&mut self, clues: &[Clue]) {
        let squares: Vec<Square> = clues.iter().filter_map(|clue| clue.square()).collect();
        if !squares.is_empty() {
            self.locate(message!(
                "proof-numbers-place",
                count = squares.len(),
                places = places(&squares)
            ));
        }
    }

    fn groups(&mut self, step: &Step) {
        let (drawn, ringed) = step.drawn_and_ringed();
        for (index, Group { clue, mines, .. }) in drawn.iter().enumerate() {
            self.say(message!(
                "proof-group-html",
                letter = letter(index),
                number = name(*clue),
                mines
            ));
            self.locate_group(index, &drawn[index]);
        }
        let total = |groups: &[Group]| groups.iter().map(|group| group.mines).sum::<usize>();
        let (groups, held, needs) = (drawn.len(), total(drawn), total(ringed));
        let (safe, mines) = (step.safe.len(), step.mines.len());
        let number = if let [one] = ringed { name(one.clue) } else { "many".into() };
        self.say(match (&*number, groups, safe, mines) {
            ("count", _, _, 0) => message!("proof-count-met", groups, needs),
            ("count", ..) => message!("proof-count-full", groups, needs, mines),
            (_, 0, _, 0) => message!("proof-one-met-html", is_one = number == "1", number, safe),
            (_, 0, ..) => message!("proof-one-full-html", number, mines),
            (_, _, _, 0) => message!("proof-met-html", number, groups, needs, safe),
            _ => message!("proof-full-html", number, needs, held, mines),
        });
        self.locate_numbers(&ringed.iter().map(|group| group.clue).collect::<Vec<_>>());
        if safe > 0 && mines > 0 {
            self.say(message!("proof-used-up", groups, safe));
        }
    }
}

/// Returns the keyword that selects a translation's wording for a clue in a proof: the square's digit, `blank` for a
/// zero, or `count` for the board's total number of mines.
fn name(clue: Clue) -> String {
    match clue {
        Clue::Number(_, 0) => "blank".into(),
        Clue::Number(_, number) => number.to_string(),
        Clue::Count => "count".into(),
    }
}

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
    use std::collections::BTreeSet;

    use super::*;
    use crate::engine::proof::{Goal, prove};
    use crate::engine::rules::testing::board;
    use crate::engine::solver::{self, Budget};
    use crate::text::Language;

    /// Returns a step of every shape that is worded differently, whether or not a real board could produce it.
    fn every_kind_of_step() -> Vec<Step> {
        let squares: Vec<Square> = board("############", 1).grid().squares().collect();
        let some = |count: usize| squares[..count].to_vec();
        let clues = [0, 1, 3].map(|number| Clue::Number(squares[0], number));
        let mut arguments = Vec::new();
        for (clue, count) in clues
            .into_iter()
            .chain([Clue::Count])
            .flat_map(|clue| [0, 1, 2, 5].map(|count| (clue, count)))
        {
            let group = |clue| Group {
                clue,
                squares: some(count + 1),
                mines: if clue == clues[0] { 0 } else { count },
            };
            for other in clues {
                for (ones, others) in [(1, 0), (1, 1), (1, 2), (1, 3), (2, 2)] {
                    let mut more = vec![group(other); ones - 1];
                    more.push(group(clue));
                    arguments.push(Deduction::Groups {
                        more: more.clone(),
                        fewer: vec![group(other); others],
                    });
                    arguments
                        .push(Deduction::Groups { fewer: more, more: vec![group(other); others] });
                }
            }
            for is_so in [false, true] {
                let bounded = [Bound::AtLeast, Bound::AtMost]
                    .map(|bound| Link { group: group(clues[2]), bound: Some(bound) });
                let trail =
                    bounded.into_iter().chain([Link { group: group(clue), bound: None }]).collect();
                arguments.push(Deduction::Suppose {
                    square: squares[0],
                    is_mine: is_so,
                    trail,
                    broken: clue,
                    has_too_many: is_so,
                });
                let ways = (0..=count).map(some).collect();
                arguments.push(Deduction::Cases {
                    clues: vec![clue],
                    squares: some(6),
                    ways,
                    is_every_way: is_so,
                });
            }
        }
        let settled = [(1, 0), (0, 1), (2, 2), (12, 0), (0, 5)];
        let steps = arguments.iter().flat_map(|argument| {
            settled.map(|(safe, mines)| Step {
                argument: argument.clone(),
                safe: some(safe),
                mines: some(mines),
            })
        });
        // A comparison of groups always circles at least one clue, and a blank square needs no mine.
        let is_possible = |step: &Step| match (&step.argument, step.drawn_and_ringed().1) {
            (Deduction::Groups { .. }, []) => false,
            (Deduction::Groups { .. }, [one]) => one.clue != clues[0] || step.mines.is_empty(),
            _ => true,
        };
        steps.filter(is_possible).collect()
    }

    #[test]
    fn every_kind_of_proof_reads_in_every_language() {
        let sentences: Vec<Sentence> = every_kind_of_step().iter().flat_map(step).collect();
        let mut faults = BTreeSet::new();
        for language in Language::all() {
            for Sentence { message, .. } in &sentences {
                let html = language.format(message);
                let text: String = html.split(['<', '>']).step_by(2).collect();
                let is_untranslated = language.tag != "en"
                    && text
                        .split(|c: char| !c.is_ascii_alphabetic())
                        .any(|word| ["blank", "count", "many", "the"].contains(&word));
                if text.is_empty()
                    || text.contains(['{', '$'])
                    || text.contains("proof-")
                    || is_untranslated
                {
                    faults.insert((&language.tag, message.key));
                }
            }
        }
        assert_eq!(faults, BTreeSet::new());
    }

    #[test]
    fn a_step_reads_as_plain_sentences() {
        for (picture, mines, expected) in [
            ("1#1##", 2, "The 1 already touches its mine. So its last square is safe."),
            (
                "1111 ####",
                2,
                "The 1 puts one mine in A. The 1 touches all of it, and needs no more. So its last square is safe.",
            ),
            (
                "#1###",
                1,
                "The 1 puts one mine in A. That is the only mine left to find. So every other square is safe.",
            ),
        ] {
            let board = board(picture, mines);
            let odds = solver::odds(&board, &mut Budget::full()).unwrap();
            let goal = Goal::SafeNear(board.grid().middle());
            let proof = prove(&board, Some(&odds), goal, &mut Budget::full()).unwrap().unwrap();
            let seen = step(&proof.steps[0]).into_iter().filter(|sentence| !sentence.is_unseen);
            let html: Vec<_> =
                seen.map(|sentence| Language::english().format(&sentence.message)).collect();
            let html = html.join(" ");
            assert_eq!(html.split(['<', '>']).step_by(2).collect::<String>(), expected);
        }
    }
}

//! Finds the proof with the fewest frames, by passing facts from number to number.
//!
//! It is Dijkstra's algorithm. Possible steps wait in a heap, cheapest first. Taking one tells the numbers around it
//! something new, and each of them then offers the steps that this makes possible.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::frame::Clue;
use super::nearby::Nearby;
use super::step::{Content, Finding, Step, StepId};
use crate::engine::rules::{Board, Square, SquareMap};
use crate::engine::solver::{Budget, Position, Result};

/// The most frames in a proof. The search gives up on a longer one, since nobody could follow it.
pub const MAX_FRAMES: usize = 30;

/// What a proof search is looking for.
#[derive(Clone, Copy)]
pub enum Aim {
    /// Any safe square. Of equally short proofs, the one nearest to this square is preferred.
    SafeNear(Square),
    /// Whether this square is safe or a mine.
    Settle(Square),
    /// A contradiction that follows from pretending that this square has this content.
    Refute(Square, Content),
}

/// An open number that touches undecided squares, with what the proof search has learnt about them.
struct Number {
    at: Square,
    clue: Clue,
    /// The covered neighbours that were undecided when the search began.
    unknown: Nearby,
    /// For mines and for safe squares: how many there are among the unknown neighbours.
    holds: [usize; 2],
    /// For mines and for safe squares: those that the search has found among the unknown neighbours.
    settled: [Nearby; 2],
    /// For mines and for safe squares: the minimums that are known for some of the unknown neighbours.
    parts: [Vec<Part>; 2],
}

/// The squares of a group that one number touches, and the fewest mines (or safe squares) among them.
#[derive(Clone, Copy)]
struct Part {
    squares: Nearby,
    at_least: usize,
    group: StepId,
    is_whole_group: bool,
    /// Whether this same number made the group, in which case it learns nothing from it.
    is_own: bool,
}

/// The rank of a waiting step, lowest first: its cost in frames, whether it misses the aim, the numbers that it combines,
/// its distance from the square of interest, and its index among the waiting steps.
type Rank = (usize, bool, usize, u8, usize);

pub struct Search<'a> {
    pub board: &'a Board,
    /// What is known before the first step: the open numbers and the obvious mines.
    pub start: &'a Position,
    pub aim: Aim,
    /// The most open numbers that one inference may combine.
    pub max_numbers: usize,
    /// The most frames that the proof may have.
    pub max_frames: usize,
    pub taken: Vec<Step>,
    /// The content of each square that the search has decided, and the step that decided it.
    pub settled: SquareMap<Option<(Content, StepId)>>,
    numbers: Vec<Number>,
    number_at: SquareMap<Option<usize>>,
    waiting: Vec<Option<Step>>,
    queue: BinaryHeap<Reverse<Rank>>,
    /// Work that has been done but not yet charged to the budget.
    work: usize,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, start: &'a Position, aim: Aim) -> Self {
        let mut search = Self {
            board,
            start,
            aim,
            max_numbers: usize::MAX,
            max_frames: MAX_FRAMES,
            taken: Vec::new(),
            settled: SquareMap::filled(board.grid(), None),
            numbers: Vec::new(),
            number_at: SquareMap::filled(board.grid(), None),
            waiting: Vec::new(),
            queue: BinaryHeap::new(),
            work: 2 * board.grid().area(),
        };
        for (at, shown) in start.clues().filter_map(|at| Some((at, board[at].number()?))) {
            let (unknown, mines) = (Nearby::of(at, start.unknown_around(at)), start.needs(at));
            search.number_at[at] = Some(search.numbers.len());
            search.numbers.push(Number {
                at,
                clue: Clue::Number(at, shown),
                unknown,
                holds: [mines, unknown.len().saturating_sub(mines)],
                settled: Default::default(),
                parts: Default::default(),
            });
            for counted in Content::BOTH {
                search.infer(search.numbers.len() - 1, counted, &[]);
            }
        }
        if let Aim::Refute(square, content) = aim {
            search.take(Step {
                clue: None,
                counted: content.opposite(),
                groups: Vec::new(),
                settled_by: Vec::new(),
                finding: Finding::Settled(vec![square]),
                frames: 1,
                numbers: 0,
            });
        }
        search
    }

    /// Takes steps until one reaches the aim, and returns it. Returns `None` if the steps run out first.
    pub fn run(&mut self, budget: &mut Budget) -> Result<Option<Step>> {
        while let Some(Reverse((cost, .., index))) = self.queue.pop() {
            budget.spend(20 + std::mem::take(&mut self.work))?;
            match self.waiting[index].take() {
                _ if cost > self.max_frames => break,
                Some(step) if self.reaches_aim(&step) => return Ok(Some(step)),
                Some(step) if self.is_new(&step) => self.take(step),
                _ => {}
            }
        }
        Ok(None)
    }

    /// Adds a possible step to those that wait to be taken.
    pub fn offer(&mut self, step: Step) {
        let (Aim::SafeNear(near) | Aim::Settle(near) | Aim::Refute(near, _)) = self.aim;
        let distance = match &step.finding {
            Finding::Settled(squares) => squares.iter().map(|at| at.distance(near)).min(),
            _ => None,
        };
        let (cost, misses) = (step.cost(&self.taken), !self.reaches_aim(&step));
        self.work += 50 + cost * cost;
        self.queue.push(Reverse((
            cost,
            misses,
            step.numbers,
            distance.unwrap_or(0),
            self.waiting.len(),
        )));
        self.waiting.push(Some(step));
    }

    fn reaches_aim(&self, step: &Step) -> bool {
        match (self.aim, &step.finding) {
            (Aim::SafeNear(_), Finding::Settled(_)) => step.counted == Content::Mine,
            (Aim::Settle(square), Finding::Settled(squares)) => squares.contains(&square),
            (Aim::Refute(..), Finding::Contradiction) => true,
            _ => false,
        }
    }

    /// Whether a step's finding says more than the steps that have been taken.
    fn is_new(&self, step: &Step) -> bool {
        match step.finding {
            Finding::Group { number, squares, at_least } => {
                self.number_at[number].is_some_and(|index| {
                    !self.numbers[index].implies(step.counted.opposite(), squares, at_least)
                })
            }
            Finding::Settled(ref squares) => squares.iter().any(|&at| self.settled[at].is_none()),
            Finding::Contradiction => false,
        }
    }

    fn take(&mut self, step: Step) {
        let (id, content, finding) =
            (self.taken.len(), step.counted.opposite(), step.finding.clone());
        self.taken.push(step);
        match finding {
            Finding::Group { number, squares, at_least } => {
                let members: Vec<Square> = squares.squares(number, self.board.grid()).collect();
                for index in self.numbers_touching(&members) {
                    let Number { at, unknown, .. } = self.numbers[index];
                    let inside = squares.recentred(number, at) & unknown;
                    let outside = squares.len() - inside.len();
                    let part = Part {
                        squares: inside,
                        at_least: at_least.saturating_sub(outside),
                        group: id,
                        is_whole_group: outside == 0,
                        is_own: at == number,
                    };
                    self.learn(index, content, part);
                }
            }
            Finding::Settled(mut squares) => {
                squares.retain(|&at| self.settled[at].is_none());
                for &at in &squares {
                    self.settled[at] = Some((content, id));
                }
                for index in self.numbers_touching(&squares) {
                    let number = &mut self.numbers[index];
                    let near = squares.iter().copied().filter(|at| at.is_near(number.at));
                    let settled = &mut number.settled[content as usize];
                    *settled = *settled | Nearby::of(number.at, near);
                    self.work += squares.len();
                    self.infer(index, content, &[]);
                    for newest in 0..self.numbers[index].parts[content as usize].len() {
                        self.infer_with(index, content, newest);
                    }
                }
            }
            Finding::Contradiction => {}
        }
    }

    fn numbers_touching(&self, squares: &[Square]) -> Vec<usize> {
        let around = squares.iter().flat_map(|&at| self.board.grid().neighbours(at));
        let mut indexes: Vec<usize> = around.filter_map(|at| self.number_at[at]).collect();
        indexes.sort_unstable();
        indexes.dedup();
        indexes
    }

    /// Tells the number at `index` of a group that overlaps its squares, unless it knows as much already.
    fn learn(&mut self, index: usize, content: Content, part: Part) {
        let parts = &mut self.numbers[index].parts[content as usize];
        let is_as_good = |old: &Part| {
            !old.is_own && old.at_least >= part.at_least && (old.squares - part.squares).is_empty()
        };
        self.work += 10 + parts.len();
        // A whole group is kept even so, because it can be shown without a frame for taking a part of it.
        if part.at_least > 0 && (part.is_whole_group || !parts.iter().any(is_as_good)) {
            parts.push(part);
            let newest = parts.len() - 1;
            self.infer_with(index, content, newest);
        }
    }

    /// Offers the steps at a number that use its part at index `newest`, alone or with one that came before it.
    fn infer_with(&mut self, index: usize, content: Content, newest: usize) {
        let part = self.numbers[index].parts[content as usize][newest];
        if part.is_own {
            return;
        }
        self.infer(index, content, &[part]);
        for earlier in 0..newest {
            let other = self.numbers[index].parts[content as usize][earlier];
            if !other.is_own && (other.squares & part.squares).is_empty() {
                self.infer(index, content, &[other, part]);
            }
        }
        self.work += newest;
    }

    /// Counts the `counted` content that a number has in `parts` and in its decided squares. Offers the step that follows
    /// for its other squares, if that says anything new.
    fn infer(&mut self, index: usize, counted: Content, parts: &[Part]) {
        let (number, grid, content) = (&self.numbers[index], self.board.grid(), counted.opposite());
        self.work += 10 + number.parts[content as usize].len();
        let in_parts = parts.iter().fold(Nearby::default(), |all, part| all | part.squares);
        let decided = number.settled[counted as usize] - in_parts;
        let found = decided.len() + parts.iter().map(|part| part.at_least).sum::<usize>();
        let rest = number.unknown - in_parts - decided;
        let numbers = 1 + parts.iter().map(|part| self.taken[part.group].numbers).sum::<usize>();
        if numbers > self.max_numbers {
            return;
        }
        let finding = match number.holds[counted as usize].checked_sub(found) {
            None => Finding::Contradiction,
            Some(spare)
                if rest.len() <= spare + (rest & number.settled[content as usize]).len() =>
            {
                return;
            }
            Some(0) => Finding::Settled(rest.squares(number.at, grid).collect()),
            Some(_) if numbers == self.max_numbers => return,
            Some(spare) if number.implies(content, rest, rest.len() - spare) => return,
            Some(spare) => {
                Finding::Group { number: number.at, squares: rest, at_least: rest.len() - spare }
            }
        };
        let deciders = decided.squares(number.at, grid).filter_map(|at| Some(self.settled[at]?.1));
        self.offer(Step {
            clue: Some(number.clue),
            counted,
            groups: parts.iter().map(|part| part.group).collect(),
            settled_by: deciders.collect(),
            finding,
            frames: 1 + parts.iter().filter(|part| !part.is_whole_group).count(),
            numbers,
        });
    }
}

impl Number {
    /// Whether a group that is already known has at least `at_least` squares of this content among `squares`.
    fn implies(&self, content: Content, squares: Nearby, at_least: usize) -> bool {
        let mut whole_groups =
            self.parts[content as usize].iter().filter(|part| part.is_whole_group);
        whole_groups.any(|part| part.at_least >= at_least && (part.squares - squares).is_empty())
    }
}

//! Finds the proof steps that use the board's total of mines.
//!
//! If groups that do not overlap hold all the mines that are left, every other square is safe. If they hold all the safe
//! squares that are left, every other square is a mine. Choosing those groups is a set packing problem.

use rustc_hash::FxHashMap;

use super::frame::Clue;
use super::search::Search;
use super::step::{Content, Finding, Step, StepId};
use crate::engine::rules::{Square, SquareMap};
use crate::engine::solver::{Budget, Result};

/// The limit on solver work for one attempt to pack groups.
const STEPS_PER_PACKING: usize = 400_000;

/// A set of squares, as one bit for each in the order of [`Packing::order`]. So at most 128 squares can be packed.
type Bits = u128;

/// Squares that are known to hold a minimum of mines (or of safe squares): a group, or one decided square.
#[derive(Clone, Copy)]
struct Item {
    squares: Bits,
    at_least: usize,
    step: StepId,
    /// The frames that it takes to prove this item.
    cost: usize,
}

/// The best choice of items, none overlapping, from some set of squares.
#[derive(Clone, Copy, Default)]
struct Choice {
    total: usize,
    cost: usize,
    /// The chosen item that holds the first square of the set, if any does.
    first: Option<Item>,
}

struct Packing {
    /// The squares of all the items. Neighbours stay close in this order, which keeps the sets in `best` few.
    order: Vec<Square>,
    /// The items, listed under the index of their first square.
    starting_at: Vec<Vec<Item>>,
    best: FxHashMap<Bits, Choice>,
}

/// Returns the steps that count `counted` over the whole board, from the facts that `search` has found. It tries to
/// decide each of `wanted` in particular.
pub fn steps(
    search: &Search,
    counted: Content,
    wanted: &[Square],
    budget: &mut Budget,
) -> Result<Vec<Step>> {
    budget.spend(4 * search.board.grid().area() + 50 * search.taken.len())?;
    let mines = search.start.unknown_mines()?;
    let left =
        if counted == Content::Mine { mines } else { search.start.unknown_squares() - mines };
    let Some(mut packing) = Packing::new(search, counted).filter(|all| all.order.len() >= left)
    else {
        return Ok(Vec::new());
    };
    let everything: Bits = (0..packing.order.len()).map(|index| 1 << index).sum();
    let avoided =
        wanted.iter().filter_map(|wanted| packing.order.iter().position(|at| at == wanted));
    let sets: Vec<Bits> = avoided.map(|index| everything & !(1 << index)).collect();
    let mut steps = Vec::new();
    for set in [everything].into_iter().chain(sets) {
        match budget.lend(STEPS_PER_PACKING, |budget| packing.choose(set, budget)) {
            Ok(choice) if choice.total >= left => {
                steps.push(packing.step(search, counted, set, choice.total > left));
            }
            Ok(_) if set != everything => {}
            _ => break,
        }
    }
    // Fail if the whole budget ran out, so that the size of the budget never changes which proof is returned.
    budget.spend(1)?;
    Ok(steps)
}

impl Packing {
    /// Collects the facts about `content`. Returns `None` if they cover too many squares.
    fn new(search: &Search, content: Content) -> Option<Self> {
        let grid = search.board.grid();
        let mut facts: Vec<(StepId, Vec<Square>, usize)> = Vec::new();
        for (id, step) in
            search.taken.iter().enumerate().filter(|(_, step)| step.counted != content)
        {
            match &step.finding {
                &Finding::Group { number, squares, at_least } => {
                    facts.push((id, squares.squares(number, grid).collect(), at_least));
                }
                Finding::Settled(squares) => {
                    let own =
                        squares.iter().filter(|&&at| search.settled[at] == Some((content, id)));
                    facts.extend(own.map(|&at| (id, vec![at], 1)));
                }
                Finding::Contradiction => {}
            }
        }
        let order =
            along_the_frontier(search, facts.iter().flat_map(|fact| fact.1.clone()).collect())?;
        let mut bit = SquareMap::filled(grid, 0);
        order.iter().enumerate().for_each(|(index, &at)| bit[at] = 1 << index);
        let mut starting_at = vec![Vec::new(); order.len()];
        for (step, squares, at_least) in facts {
            let squares: Bits = squares.into_iter().map(|at| bit[at]).sum();
            let cost = search.taken[step].cost(&search.taken);
            starting_at[squares.trailing_zeros() as usize].push(Item {
                squares,
                at_least,
                step,
                cost,
            });
        }
        Some(Self { order, starting_at, best: FxHashMap::default() })
    }

    /// Returns the choice of items within `set` that has the highest total, and of those the lowest cost.
    fn choose(&mut self, set: Bits, budget: &mut Budget) -> Result<Choice> {
        if set == 0 {
            return Ok(Choice::default());
        }
        if let Some(&known) = self.best.get(&set) {
            return Ok(known);
        }
        let first = set.trailing_zeros() as usize;
        budget.spend(20 + 3 * self.starting_at[first].len())?;
        let mut best = Choice { first: None, ..self.choose(set & (set - 1), budget)? };
        for index in 0..self.starting_at[first].len() {
            let item = self.starting_at[first][index];
            if item.squares & !set == 0 {
                let rest = self.choose(set & !item.squares, budget)?;
                let (total, cost) = (rest.total + item.at_least, rest.cost + item.cost);
                if (total, best.cost) > (best.total, cost) {
                    best = Choice { total, cost, first: Some(item) };
                }
            }
        }
        self.best.insert(set, best);
        Ok(best)
    }

    /// Returns the step that follows from the best choice within `set`, which must have been worked out.
    fn step(&self, search: &Search, counted: Content, mut set: Bits, is_too_many: bool) -> Step {
        let (mut groups, mut settled_by, mut covered) = (Vec::new(), Vec::new(), 0);
        while let Some(choice) = self.best.get(&set) {
            let Some(item) = choice.first else {
                set &= set - 1;
                continue;
            };
            let is_group = matches!(search.taken[item.step].finding, Finding::Group { .. });
            if is_group { &mut groups } else { &mut settled_by }.push(item.step);
            covered |= item.squares;
            set &= !item.squares;
        }
        let is_covered = |at| {
            self.order
                .iter()
                .position(|&own| own == at)
                .is_some_and(|index| covered >> index & 1 == 1)
        };
        let rest = search
            .board
            .grid()
            .squares()
            .filter(|&at| search.start.is_mine(at).is_none() && !is_covered(at));
        let finding =
            if is_too_many { Finding::Contradiction } else { Finding::Settled(rest.collect()) };
        let numbers = groups.len();
        Step { clue: Some(Clue::Counter), counted, groups, settled_by, finding, frames: 1, numbers }
    }
}

/// Sorts `squares` so that those which touch the same number stay close. Returns `None` if they do not fit in [`Bits`].
fn along_the_frontier(search: &Search, mut squares: Vec<Square>) -> Option<Vec<Square>> {
    squares.sort_unstable();
    squares.dedup();
    if squares.len() > Bits::BITS as usize {
        return None;
    }
    let (grid, mut order) = (search.board.grid(), Vec::new());
    for done in 0..squares.len() {
        if done == order.len() {
            order.push(squares.remove(0));
        }
        for number in grid.neighbours(order[done]).filter(|&at| search.start.is_open(at)) {
            order.extend(squares.extract_if(.., |at| at.is_near(number)));
        }
    }
    Some(order)
}

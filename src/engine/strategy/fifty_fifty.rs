//! Detects 50/50s: mines that can change places without changing any number, so that only a guess can locate them.

use std::collections::BTreeMap;

use crate::engine::rules::{Square, SquareMap};
use crate::engine::solver::{Arrangements, Budget, Error, Odds, Position, Result, Weight};

/// A possible 50/50 is ignored as unlikely if it forms only when more than this many nearby squares are all mines.
const MAX_GUARDS: usize = 3;
/// The most mines in a chain of linked 50/50 pairs. Real games have far fewer, and the work is quadratic in the length.
const MAX_CHAINED_MINES: usize = 16;
const MAX_STEPS: usize = 1_500_000;
const STEPS_PER_SQUARE: usize = 60;

/// A possible 50/50: two sets of squares, one all mines and one all safe, where no open number tells which is which.
pub struct Swap {
    pub sides: [Vec<Square>; 2],
    /// The unknown squares whose numbers would resolve this 50/50. It forces a guess only if they are all mines.
    pub guards: Vec<Square>,
}

impl Swap {
    /// Returns the possible 50/50s that no open number resolves: pairs, 2 by 2 blocks and chains of linked pairs.
    pub fn find(position: &Position, budget: &mut Budget) -> Result<Vec<Self>> {
        const SHAPES: [[&[(i8, i8)]; 2]; 3] = [
            [&[(0, 0)], &[(0, 1)]],
            [&[(0, 0)], &[(1, 0)]],
            [&[(0, 0), (1, 1)], &[(0, 1), (1, 0)]],
        ];
        budget.spend(4 * position.grid().area() + STEPS_PER_SQUARE * position.unknown_squares())?;
        let corners = corners_near_an_edge(position);
        let shaped = SHAPES.into_iter().flat_map(|shape| Self::shaped(position, &corners, shape));
        Ok(shaped.chain(Self::chains(position)).collect())
    }

    fn holds(&self, square: Square) -> bool {
        self.sides.iter().any(|side| side.contains(&square))
    }

    /// Returns the possible 50/50s of one shape, which is given as the (row, column) offsets of its two alternatives.
    fn shaped(
        position: &Position,
        corners: &[Square],
        shape: [&'static [(i8, i8)]; 2],
    ) -> impl Iterator<Item = Self> {
        let grid = position.grid();
        let is_near_an_edge = move |square| position.room(square) < 8;
        corners.iter().filter_map(move |&corner| {
            let place =
                |&step| grid.step(corner, step).filter(|&at| position.is_mine(at).is_none());
            let mut squares = shape.into_iter().flatten().map(place);
            if !(squares.clone().all(|square| square.is_some())
                && squares.any(|square| square.is_some_and(is_near_an_edge)))
            {
                return None;
            }
            Self::between(position, shape.map(|side| side.iter().filter_map(place).collect()))
        })
    }

    /// Returns the possible 50/50s made of linked pairs of squares, where a number says that each pair has one mine.
    fn chains(position: &Position) -> Vec<Self> {
        let mut links: BTreeMap<Square, Vec<Square>> = BTreeMap::new();
        for clue in position.clues().filter(|&clue| position.room(clue) == 2) {
            let ends: Vec<Square> = position.unknown_around(clue).collect();
            links.entry(ends[0]).or_default().push(ends[1]);
            links.entry(ends[1]).or_default().push(ends[0]);
        }
        let mut chains = Vec::new();
        while let Some(&start) = links.keys().next() {
            let (mut sides, mut waiting) = ([Vec::new(), Vec::new()], vec![(start, 0)]);
            while let Some((square, side)) = waiting.pop() {
                if let Some(linked) = links.remove(&square) {
                    sides[side].push(square);
                    waiting.extend(linked.into_iter().map(|other| (other, 1 - side)));
                }
            }
            let [first, second] = &sides;
            // Skip pairs (two adjacent squares) and boxes (four that all touch), which `shaped` already finds.
            let is_shaped = match (&first[..], &second[..]) {
                ([a], [b]) => a.is_near(*b) && (a.row() == b.row() || a.col() == b.col()),
                _ => sides.iter().flatten().all(|a| sides.iter().flatten().all(|b| a.is_near(*b))),
            };
            if first.len() == second.len() && first.len() <= MAX_CHAINED_MINES && !is_shaped {
                chains.extend(Self::between(position, sides));
            }
        }
        chains
    }

    fn between(position: &Position, sides: [Vec<Square>; 2]) -> Option<Self> {
        let mut swap = Self { sides, guards: Vec::new() };
        let touching =
            |at: Square, side: &[Square]| side.iter().filter(|near| near.is_near(at)).count();
        for at in swap.sides.iter().flatten().flat_map(|&square| position.grid().neighbours(square))
        {
            if position.is_mine(at) == Some(true)
                || touching(at, &swap.sides[0]) == touching(at, &swap.sides[1])
                || swap.holds(at)
                || swap.guards.contains(&at)
            {
                continue;
            }
            if position.is_mine(at) == Some(false) {
                return None;
            }
            swap.guards.push(at);
        }
        Some(swap)
    }

    /// Returns `position` as it would be if this 50/50 formed: every square that could resolve it is a mine, and each
    /// of its two alternative sets of squares is all mines or all safe, as `are_mines` says.
    fn supposed(&self, position: &Position, are_mines: [bool; 2]) -> Position {
        let mut supposed = position.clone();
        self.guards.iter().for_each(|&guard| supposed.assume(guard, true));
        for (side, is_mine) in self.sides.iter().zip(are_mines) {
            for &square in side {
                supposed.assume(square, is_mine);
            }
        }
        supposed
    }

    /// Whether no number can ever resolve this 50/50. `all` is the number of mine arrangements that fit `position`.
    fn is_lasting(&self, position: &Position, all: Weight, budget: &mut Budget) -> Result<bool> {
        // A pair that may hold no mine at all also counts, since opening it then does no harm.
        let mut share = |are_mines| {
            let supposed = self.supposed(position, are_mines);
            Ok(fitting(&supposed, budget)?.map_or(0.0, |found| found.count().share_of(all)))
        };
        Ok(self.guards.is_empty()
            && match self.sides[0].len() {
                1 => share([true, true])? == 0.0,
                _ => share([true, false])? > 0.5 - Odds::ROUNDING,
            })
    }
}

/// Returns the top left corners of the 2 by 2 blocks that hold an unknown square with fewer than eight unknown
/// neighbours. A shape anywhere else has at least four guards, so it is too unlikely to be a 50/50.
fn corners_near_an_edge(position: &Position) -> Vec<Square> {
    let grid = position.grid();
    let edge = grid.squares().filter(|&at| position.room(at) < 8 && position.is_mine(at).is_none());
    let corners_of = |at| [(-1, -1), (-1, 0), (0, -1), (0, 0)].map(|step| grid.step(at, step));
    let mut corners: Vec<Square> = edge.flat_map(corners_of).flatten().collect();
    corners.sort_unstable();
    corners.dedup();
    corners
}

/// The unavoidable 50/50 guess in a position, if any, and the risk from 50/50s that may form later.
pub struct FiftyFifties {
    /// The squares of a 50/50 that no number can ever resolve, if the position has one.
    pub lasting: Option<Vec<Square>>,
    /// For each square, the log of the chance to survive the 50/50s that may form later, if that square is guessed now.
    pub escape: SquareMap<f64>,
}

impl FiftyFifties {
    /// Finds the present and possible future 50/50s of `position`. A work limit may leave some out on a huge board.
    pub fn new(
        position: &Position,
        all: &Arrangements,
        safety: &SquareMap<f64>,
        budget: &mut Budget,
    ) -> Self {
        let mut found = Self { lasting: None, escape: SquareMap::filled(position.grid(), 0.0) };
        budget.lend(MAX_STEPS, |budget| found.search(position, all.count(), safety, budget)).ok();
        found
    }

    fn search(
        &mut self,
        position: &Position,
        all: Weight,
        safety: &SquareMap<f64>,
        budget: &mut Budget,
    ) -> Result<()> {
        for swap in
            Swap::find(position, budget)?.iter().filter(|swap| swap.guards.len() <= MAX_GUARDS)
        {
            if self.lasting.is_none() && swap.is_lasting(position, all, budget)? {
                self.lasting = Some(swap.sides.concat());
            }
            let supposed = swap.supposed(position, [true, false]);
            let Some(one_way) = fitting(&supposed, budget)? else { continue };
            budget.spend(4 * position.unknown_squares())?;
            // Half of the games in which this 50/50 forms are lost, which equals the count for one of its two sides.
            let lost = one_way.count().share_of(all);
            for (square, odds) in one_way.odds() {
                self.escape[square] +=
                    (-lost * (1.0 - odds.probability()) / safety[square]).ln_1p();
            }
        }
        Ok(())
    }
}

/// Whether `square` is in a 50/50 that no number can ever resolve. `all` is the position's number of arrangements.
pub fn is_in_lasting(
    position: &Position,
    square: Square,
    all: Weight,
    budget: &mut Budget,
) -> Result<bool> {
    for swap in Swap::find(position, budget)? {
        if swap.holds(square) && swap.is_lasting(position, all, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Returns the mine arrangements that fit a hypothetical position, or `None` if the position is impossible.
pub fn fitting<'a>(
    position: &'a Position,
    budget: &mut Budget,
) -> Result<Option<Arrangements<'a>>> {
    match position.arrangements(budget) {
        Err(Error::Impossible) => Ok(None),
        arrangements => arrangements.map(Some),
    }
}

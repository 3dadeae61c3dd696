//! Builds a no-guess layout outwards from the first square. This works at any density, and takes no solving.
//!
//! The squares around an open number that are still undecided are made all mines or all safe, so that the number
//! proves them. The layout is done when it has all its safe squares, since those have all been proved. It is also done
//! when it has all its mines, since the mine count then proves the rest.

use rand::{Rng, RngExt};

use crate::engine::rules::{Layout, Size, Square, SquareMap};
use crate::engine::solver::{self, Budget};

/// How many times to start over. That is needed when mines wall the open squares in before the layout is done.
const ATTEMPTS: u32 = 200;
/// With fewer squares than this left to open, mines would soon wall them in, so the next squares are made safe.
const MIN_TO_OPEN: usize = 8;

/// Returns a layout that can be cleared from `first` one number at a time, or `None` if every attempt is walled in.
pub fn grow(size: Size, first: Square, rng: &mut impl Rng) -> Option<Layout> {
    let share = |squares: usize| f64::from(u32::try_from(squares).unwrap_or(u32::MAX));
    let even = share(size.safe_squares()) / share(size.grid().area());
    // Choosing safe more often makes a wall less likely, but leaves more of the mines in one clump at the end.
    let chances = (0..ATTEMPTS).map(|failures| (even + 0.005 * f64::from(failures)).min(0.95));
    chances.into_iter().find_map(|safe_chance| attempt(size, first, safe_chance, rng))
}

fn attempt(size: Size, first: Square, safe_chance: f64, rng: &mut impl Rng) -> Option<Layout> {
    let grid = size.grid();
    let mut is_mine = SquareMap::filled(grid, None);
    let mut to_open: Vec<Square> = grid.neighbours(first).collect();
    for &square in to_open.iter().chain([&first]) {
        is_mine[square] = Some(false);
    }
    let (mut mines_left, mut safe_left) =
        (size.mines(), size.safe_squares().checked_sub(to_open.len() + 1)?);
    let mut group = Vec::new();
    while mines_left > 0 && safe_left > 0 && !to_open.is_empty() {
        let number = to_open.swap_remove(rng.random_range(0..to_open.len()));
        group.extend(grid.neighbours(number).filter(|&near| is_mine[near].is_none()));
        let is_needed = group.len() > mines_left || to_open.len() < MIN_TO_OPEN;
        let are_safe = group.len() <= safe_left && (is_needed || rng.random_bool(safe_chance));
        if are_safe {
            safe_left -= group.len();
            to_open.extend(&group);
        } else {
            mines_left = mines_left.checked_sub(group.len())?;
        }
        group.drain(..).for_each(|square| is_mine[square] = Some(!are_safe));
    }
    let mines = grid.squares().filter(|&square| is_mine[square].unwrap_or(safe_left == 0));
    (mines_left == 0 || safe_left == 0).then(|| Layout::new(grid, mines))
}

/// Moves random mines of a no-guess layout for as long as `budget` lasts, keeping each move that leaves it no-guess.
/// That breaks up a grown layout's clumps, and brings in deductions from more than one number.
pub fn stir(layout: &mut Layout, first: Square, rng: &mut impl Rng, budget: &mut Budget) {
    let (mut mines, mut safe): (Vec<Square>, Vec<Square>) =
        layout.grid().squares().filter(|at| !at.is_near(first)).partition(|&at| layout.is_mine(at));
    while !(budget.is_spent() || mines.is_empty() || safe.is_empty()) {
        let (from, to) = (rng.random_range(0..mines.len()), rng.random_range(0..safe.len()));
        layout.swap(mines[from], safe[to]);
        if solver::clear(layout, first, budget).is_ok_and(|end| end.is_solved()) {
            std::mem::swap(&mut mines[from], &mut safe[to]);
        } else {
            layout.swap(mines[from], safe[to]);
        }
    }
}

//! Makes puzzles, by playing small games and keeping moments at which there is something to find.
//!
//! A game is played easiest moves first. The mines that single numbers show are flagged, so that the puzzle is about one
//! idea.

use std::time::Duration;

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::problem::{Problem, Task};
use super::topic::{Filter, Topic, Topics};
use crate::engine::generator;
use crate::engine::proof::obvious_mines;
use crate::engine::rules::{Board, Cell, Game, Move, Size, Square, TimedMove};
use crate::engine::solver::{self, Budget, Error, Odds, OddsMap, Position, Result};
use crate::engine::strategy::Plan;

/// For each right square, the fewest squares that the frontier must have. So a blind press is right one time in four at most.
const FRONTIER_PER_ANSWER: usize = 4;
/// The same for all the covered squares, since the count of mines can make squares away from the frontier right.
const COVERED_PER_ANSWER: usize = 3;
/// How much riskier than the safest square every other one must be, for a guess to have a clear answer.
const CLEAR_MARGIN: f64 = 0.05;
/// The longest proof that a puzzle may need.
const MAX_FRAMES: usize = 8;
/// What each frame of its proof, and each wrong square on its frontier, adds to a puzzle's first rating.
const POINTS_PER_FRAME: f64 = 35.0;
const POINTS_PER_WRONG_SQUARE: f64 = 12.0;

/// A new puzzle, with a first estimate of its rating.
#[derive(Clone, Debug)]
pub struct Draft {
    pub problem: Problem,
    pub topics: Topics,
    pub rating: f64,
}

/// Returns a puzzle that `filter` accepts. It fails only if `budget` runs out first.
pub fn make(filter: Filter, rng: &mut impl Rng, budget: &mut Budget) -> Result<Draft> {
    loop {
        // One game gives at most one puzzle, because a later moment would give away an earlier one's answer.
        let mut moments = play(rng, budget)?;
        moments.shuffle(rng);
        for board in moments {
            if let Some(draft) = draft_at(board, filter, rng, budget)? {
                return Ok(draft);
            }
        }
    }
}

/// Plays a random game as a person would, with the easiest moves first. Returns the position before each move.
fn play(rng: &mut impl Rng, budget: &mut Budget) -> Result<Vec<Board>> {
    let (size, grid) = (Size::PUZZLE, Size::PUZZLE.grid());
    let mut next = grid.squares().choose(rng);
    let layout = generator::classic(size, next.unwrap_or(grid.middle()), rng);
    let (mut game, mut moments) = (Game::on(layout.clone(), None), Vec::new());
    while let Some(square) = next {
        budget.spend(4 * grid.area())?;
        game.apply(TimedMove { at: Duration::ZERO, action: Move::Open(square) })
            .map_err(|_| Error::Impossible)?;
        if game.status().is_over() {
            break;
        }
        let board = game.board().into_owned();
        let obvious = obvious_mines(&Position::new(&board));
        let is_full = |at: Square| {
            board[at].number().is_some_and(|shown| {
                grid.neighbours(at).filter(|near| obvious.contains(near)).count()
                    == usize::from(shown)
            })
        };
        let safe = || board.showing(Cell::Covered).filter(|&at| !layout.is_mine(at));
        // Where one number shows nothing, the game goes on with any safe square, as if after a lucky guess.
        next = safe().filter(|&at| grid.neighbours(at).any(is_full)).choose(rng);
        next = next.or_else(|| safe().filter(|&at| is_on_frontier(&board, at)).choose(rng));
        moments.push(board);
    }
    Ok(moments)
}

pub(super) fn is_on_frontier(board: &Board, square: Square) -> bool {
    board.grid().neighbours(square).any(|near| board[near].number().is_some())
}

/// Returns a puzzle from one moment of a game, if it has a fair one that `filter` accepts.
fn draft_at(
    mut board: Board,
    filter: Filter,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Option<Draft>> {
    let odds = solver::odds(&board, budget)?;
    let has_safe = odds.holding(Some(Odds::Safe)).next().is_some();
    let task = filter.task.unwrap_or(match rng.next_u32() % 4 {
        0 => Task::Mine,
        _ if has_safe => Task::Safe,
        _ => Task::Guess,
    });
    // The obvious mines are flagged, so that the puzzle is about one idea. In the simplest puzzles, one is left to find.
    let obvious = obvious_mines(&Position::new(&board));
    let leaves_one = task == Task::Mine && filter.any_of.has(Topic::OneNumber);
    let left = obvious.choose(rng).filter(|_| leaves_one);
    for mine in obvious.iter().filter(|&mine| Some(mine) != left) {
        board[*mine] = Cell::Flag;
    }
    let problem = Problem { board, task };
    let Some(wrong_squares) = wrong_squares_if_fair(&problem, &odds) else { return Ok(None) };
    let (topics, frames) = if task == Task::Guess {
        let is_clear = filter.any_of.has(Topic::BestGuess)
            && !has_safe
            && has_clear_guess(&problem, &odds, budget)?;
        (if is_clear { Topics::of(&[Topic::BestGuess]) } else { Topics::default() }, 0)
    } else {
        let proof = problem.simplest_proof(&odds, budget)?;
        proof.map(|proof| (Topics::of_proof(&proof), proof.frames.len())).unwrap_or_default()
    };
    let points = |count: usize, each: f64| f64::from(u8::try_from(count).unwrap_or(u8::MAX)) * each;
    let base = topics.iter().map(Topic::base_rating).fold(0.0, f64::max);
    let rating =
        base + points(frames, POINTS_PER_FRAME) + points(wrong_squares, POINTS_PER_WRONG_SQUARE);
    Ok((filter.accepts(topics, task) && frames <= MAX_FRAMES).then_some(Draft {
        problem,
        topics,
        rating,
    }))
}

/// Returns how many squares of the frontier are wrong, or `None` if the puzzle has no answer or luck would find one.
fn wrong_squares_if_fair(problem: &Problem, odds: &OddsMap) -> Option<usize> {
    let (board, right) = (&problem.board, problem.right_squares(odds));
    let frontier = board.showing(Cell::Covered).filter(|&at| is_on_frontier(board, at)).count();
    let right_on_frontier = right.iter().filter(|&&at| is_on_frontier(board, at)).count();
    let is_fair = !right.is_empty()
        && frontier >= FRONTIER_PER_ANSWER * right_on_frontier.max(1)
        && board.showing(Cell::Covered).count() >= COVERED_PER_ANSWER * right.len();
    is_fair.then_some(frontier - right_on_frontier)
}

/// Whether the safest squares are clearly safer than the rest, and the guess that wins most often is among them.
fn has_clear_guess(problem: &Problem, odds: &OddsMap, budget: &mut Budget) -> Result<bool> {
    let right = problem.right_squares(odds);
    let risk = |square: Square| odds[square].map_or(1.0, Odds::probability);
    let mut others = problem.board.showing(Cell::Covered).filter(|at| !right.contains(at));
    if !others.all(|at| risk(at) >= risk(right[0]) + CLEAR_MARGIN) {
        return Ok(false);
    }
    let best = Plan::new(Position::settled(&problem.board, odds), budget)?.best(budget)?;
    Ok(best.is_some_and(|best| right.contains(&best)))
}

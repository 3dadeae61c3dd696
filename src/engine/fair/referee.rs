//! Decides from the visible board whether each opened square should be a mine, and moves the mines to match.

use std::time::Duration;

use rand::Rng;

use crate::engine::generator;
use crate::engine::rules::{Board, Game, Layout, Move, NeedsMines, Rulings, Square, TimedMove};
use crate::engine::solver::{self, Budget, Error, Odds, Position, Result};
use crate::engine::strategy;

/// The result of judging moves in the variant that moves mines so that unavoidable guesses are safe and needless ones
/// lose: the new mine layout, and counts of the guesses made safe and of the moves too hard to judge.
#[derive(Clone, Debug, Default)]
pub struct Laid {
    /// The game's mine layout after the moves, or `None` if no mine had to be placed or moved.
    pub layout: Option<Layout>,
    pub rulings: Rulings,
}

/// Works out where the mines must be so that each guess in `moves` is safe if it was unavoidable, and loses otherwise.
/// The returned layout fits every number shown on the way, so all the moves can be replayed on it. Once `budget` runs
/// out, the mines stay where they are.
pub fn lay(mut game: Game, moves: &[Move], rng: &mut impl Rng, budget: &mut Budget) -> Laid {
    let mut laid = Laid::default();
    // A square that is proved safe stays safe, so most moves need no probability calculation.
    let mut proved = Position::new(&game.board());
    for &action in moves {
        let squares = game.would_open(action);
        proved.settle_locally();
        if squares.iter().any(|&square| proved.is_mine(square) != Some(false)) {
            match rule(&game, &squares, &mut proved, rng, budget) {
                Ok(Laid { layout, rulings }) => {
                    laid.rulings += rulings;
                    if let Some(layout) = layout {
                        game.move_mines(laid.layout.insert(layout));
                    }
                }
                Err(_) => laid.rulings.unweighed += 1,
            }
        }
        let revision = game.revision();
        while let Err(NeedsMines { first }) = game.apply(TimedMove { at: Duration::ZERO, action }) {
            let layout = generator::classic(game.board().size(), first, rng);
            game.lay_mines(laid.layout.insert(layout).clone(), Some(first));
        }
        if game.status().is_over() {
            break;
        }
        see(&mut proved, &game, revision);
    }
    laid
}

fn see(proved: &mut Position, game: &Game, revision: u32) {
    let board = game.board();
    for square in game.changed_since(revision) {
        if let Some(number) = board[square].number().filter(|_| !proved.is_open(square)) {
            proved.see(square, number);
        }
    }
}

/// Judges a move that opens `squares`, and returns any change of mine layout that is needed so that an unavoidable
/// guess is safe and a needless one loses.
fn rule(
    game: &Game,
    squares: &[Square],
    proved: &mut Position,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Laid> {
    let board: &Board = &game.board();
    let odds = solver::odds(board, budget)?;
    *proved = Position::settled(board, &odds);
    let has_safe = odds.holding(Some(Odds::Safe)).next().is_some();
    let mut wanted = Vec::new();
    for &square in squares.iter().filter(|&&square| proved.is_mine(square).is_none()) {
        wanted.push((square, has_safe && !strategy::is_fifty_fifty(proved, square, budget)?));
    }

    // The wanted outcomes of a chord's squares may contradict each other. Mines are assigned first, so that a needless
    // guess always loses, and a square whose wanted outcome is impossible gets the opposite one.
    wanted.sort_by_key(|&(_, is_mine)| !is_mine);
    let mut decided = proved.clone();
    for (square, is_mine) in &mut wanted {
        let mut tried = decided.clone();
        tried.assume(*square, *is_mine);
        match tried.arrangements(budget) {
            Err(Error::Impossible) => *is_mine = !*is_mine,
            fitting => drop(fitting?),
        }
        decided.assume(*square, *is_mine);
    }

    // If the current layout already agrees, keep it: it is as uniform a sample of the agreeing layouts as a new one.
    let layout = if game.has_mines_as(&wanted) {
        None
    } else {
        let known = board.grid().squares().filter(|&at| decided.is_mine(at) == Some(true));
        Some(Layout::new(board.grid(), known.chain(decided.arrangements(budget)?.sample(rng))))
    };
    let is_spared =
        !wanted.is_empty() && squares.iter().all(|&at| decided.is_mine(at) == Some(false));
    Ok(Laid { layout, rulings: Rulings { forced: is_spared.into(), unweighed: 0 } })
}

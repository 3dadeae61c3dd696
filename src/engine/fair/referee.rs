//! Deciding each open from the visible board, and laying the mines to agree.

use std::time::Duration;

use rand::Rng;

use crate::engine::generator;
use crate::engine::rules::{Board, Game, Layout, Move, NeedsMines, Rulings, Square, TimedMove};
use crate::engine::solver::{self, Budget, Error, Odds, Position, Result};
use crate::engine::strategy;

/// The mines for some moves.
#[derive(Clone, Debug, Default)]
pub struct Laid {
    /// `None` if they can stay as they lie.
    pub layout: Option<Layout>,
    pub rulings: Rulings,
}

/// Judges each of `moves` in turn. The last layout fits every number that was shown on the way, so
/// playing them all on it comes to the same. Once the budget is spent, opens go unweighed.
pub fn lay(mut game: Game, moves: &[Move], rng: &mut impl Rng, budget: &mut Budget) -> Laid {
    let mut laid = Laid::default();
    // What is proved stays proved, so most opens need no weighing.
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

/// Decides the `squares` of one move, each by the board as it stood before the move.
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

    // A chord's squares may not all be able to go as they should. Mines come first, so that a
    // needless guess always loses, and what cannot be so goes the other way.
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

    // A layout that agrees is as evenly drawn from those that do as a new one would be.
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

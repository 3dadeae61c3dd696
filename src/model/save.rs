//! What one request did to a game.

use std::time::Duration;

use super::ids::{PlayerId, RowId, Token};
use super::result::Finish;
use super::run::Run;
use super::stopwatch::Timing;
use crate::engine::rules::{Layout, Rulings, Square, TimedMove};

/// The changes that one request made to a game. They are stored atomically.
#[derive(Debug)]
pub struct Save {
    pub game: RowId,
    /// The player who made the moves, whose home page will now show this game. `None` if it was only abandoned.
    pub played_by: Option<PlayerId>,
    /// The number of moves in the game's log before `moves`.
    pub revision: u32,
    /// The game time of the last move before `moves`.
    pub previous_at: Duration,
    pub moves: Vec<TimedMove>,
    /// The client that sent `moves`, and the total number of its moves that have been applied, including these.
    pub client: Option<(Token, u32)>,
    /// The first square to be opened, if these moves opened it.
    pub first: Option<Square>,
    /// The game's timing, if these moves started or changed it.
    pub timing: Option<Timing>,
    /// The mine layout, if these moves placed the mines or (in `Variant::Fair`) moved them.
    pub layout: Option<Layout>,
    /// In `Variant::Fair`, how many of these moves were forced guesses that it made safe, or too hard for the solver.
    pub rulings: Rulings,
    pub finish: Option<Finish>,
    /// The racer's progress after these moves, if the game is in a race.
    pub run: Option<Run>,
}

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
    /// The player whose home page is to show the game from now on, or `None` if the request only abandoned the game.
    pub played_by: Option<PlayerId>,
    /// How many moves the game had before the new ones.
    pub revision: u32,
    /// The time of the game's last stored move, counted from its first click. New moves' times are stored as deltas.
    pub previous_at: Duration,
    pub moves: Vec<TimedMove>,
    /// The id of the browser page load that sent the new moves, and how many of its moves have been applied in all.
    /// The count lets the server skip moves that the page sends again.
    pub client: Option<(Token, u32)>,
    /// The game's first opened square, or `None` if it was not opened by the new moves.
    pub first: Option<Square>,
    /// The game's timer, or `None` if the new moves neither started nor changed it.
    pub timing: Option<Timing>,
    /// The game's mine layout, if the new moves placed the mines or (in the variant that removes luck) moved them.
    pub layout: Option<Layout>,
    /// How many of the new moves were unavoidable guesses that the game made safe, and how many were too hard for the
    /// solver to check. Both are zero except in `Variant::Fair`, which moves mines to remove luck.
    pub rulings: Rulings,
    pub finish: Option<Finish>,
    /// The player's progress in their race after the new moves, or `None` if the game is not in a race.
    pub run: Option<Run>,
}

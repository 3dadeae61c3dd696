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
    /// The player whose home page is to show this game from now on, or `None` if this save only abandons the game.
    pub played_by: Option<PlayerId>,
    /// The number of moves that the game had before this save.
    pub revision: u32,
    /// The time from the game's first opened square to its last move before this save.
    pub previous_at: Duration,
    pub moves: Vec<TimedMove>,
    /// The id of the page load that sent this save's moves, and how many moves it has had applied, including these.
    pub client: Option<(Token, u32)>,
    /// The first square to be opened, if these moves opened it.
    pub first: Option<Square>,
    /// The game's timing, if these moves started or changed it.
    pub timing: Option<Timing>,
    /// The mine layout, if these moves placed the mines or (in `Variant::Fair`) moved them.
    pub layout: Option<Layout>,
    /// Counts of this save's unavoidable guesses that the game made safe, and of its moves too hard for the solver to
    /// check. Both are zero except in `Variant::Fair`, which moves mines to remove luck.
    pub rulings: Rulings,
    pub finish: Option<Finish>,
    /// The player's progress in their race once this save's moves are made, or `None` if the game is not in a race.
    pub run: Option<Run>,
}

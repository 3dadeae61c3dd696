//! What one request did to a game.

use std::time::Duration;

use super::ids::{PlayerId, RowId, Token};
use super::result::Finish;
use super::run::Run;
use super::stopwatch::Timing;
use crate::engine::rules::{Layout, Rulings, Square, TimedMove};

/// It is stored whole or not at all.
#[derive(Debug)]
pub struct Save {
    pub game: RowId,
    /// The game becomes this player's current one. It is `None` for a game that they have left.
    pub played_by: Option<PlayerId>,
    /// The length of the log before these moves.
    pub revision: u32,
    /// The time of the last move before these.
    pub previous_at: Duration,
    pub moves: Vec<TimedMove>,
    /// Who sent them, and how many of that sender's moves have now been applied.
    pub client: Option<(Token, u32)>,
    /// The first square to be opened, if these moves opened it.
    pub first: Option<Square>,
    /// The game's timing, if these moves started or changed it.
    pub timing: Option<Timing>,
    /// The mines, if they have just been laid, or in a fair game laid again.
    pub layout: Option<Layout>,
    /// Those that these moves took.
    pub rulings: Rulings,
    pub finish: Option<Finish>,
    /// The racer's progress after these moves, if the game is in a race.
    pub run: Option<Run>,
}

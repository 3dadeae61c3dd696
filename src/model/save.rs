//! What one request did to a game.

use std::time::Duration;

use super::calendar::Timestamp;
use super::game::GameRecord;
use super::ids::{RowId, Token};
use super::result::Finish;
use crate::rules::{Game, Layout, Square, TimedMove};

/// It is stored whole or not at all.
#[derive(Debug)]
pub struct Save {
    pub game: RowId,
    /// The length of the log before these moves.
    pub revision: u32,
    /// The time of the last move before these.
    pub previous_at: Duration,
    pub moves: Vec<TimedMove>,
    /// Who sent them, and how many of that sender's moves have now been applied.
    pub sender: Option<(Token, u32)>,
    /// The mines, if these moves laid them.
    pub layout: Option<Layout>,
    pub start: Option<Start>,
    pub finish: Option<Finish>,
}

impl Save {
    /// Nothing yet, from where `game` stands.
    pub fn new(record: &GameRecord, game: &Game) -> Self {
        Self {
            game: record.row_id,
            revision: game.revision(),
            previous_at: game.last_move_at(),
            moves: Vec::new(),
            sender: None,
            layout: None,
            start: None,
            finish: None,
        }
    }
}

/// The first open.
#[derive(Debug)]
pub struct Start {
    pub at: Timestamp,
    pub first: Square,
}

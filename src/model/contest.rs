//! Boards that several players are given: each day's, and challenges.

use super::calendar::Day;
use super::ids::{RowId, Token};
use super::result::GameResult;
use crate::rules::Kind;

/// Its mines stay in the store, which copies them to each game that enters it.
#[derive(Clone, Copy, Debug)]
pub struct Contest {
    pub row_id: RowId,
    pub id: Token,
    /// `None` for a challenge.
    pub day: Option<Day>,
    pub game_kind: Kind,
}

/// How far a player has got with a contest.
#[derive(Clone, Copy, Debug)]
pub enum Attempt {
    None,
    InPlay,
    Over(GameResult),
}

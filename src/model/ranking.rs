//! Players set beside each other, on a leaderboard or in a contest.

use super::result::GameResult;

#[derive(Clone, Debug, Default)]
pub struct Ranking {
    pub top: Vec<Place>,
    /// Where the viewer is, or would be with a name.
    pub own: Option<Place>,
}

impl Ranking {
    /// How many places [`Self::top`] holds at most.
    pub const LENGTH: u32 = 50;
}

#[derive(Clone, Debug)]
pub struct Place {
    /// Counted from 1.
    pub number: u32,
    pub name: Option<String>,
    /// Whether other players see this row.
    pub is_listed: bool,
    pub game: GameResult,
}

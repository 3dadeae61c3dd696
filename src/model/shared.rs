//! The rooms and the challenges that a player is in, as their list shows them.

use super::ids::Token;
use crate::engine::rules::Kind;

#[derive(Clone, Debug)]
pub struct OwnRoom {
    pub id: Token,
    pub host: String,
    pub seats: u32,
    pub rounds: u32,
    /// Whether a round has ended that they have not seen.
    pub has_news: bool,
}

#[derive(Clone, Debug)]
pub struct OwnChallenge {
    pub id: Token,
    pub kind: Kind,
    /// Those of other players.
    pub results: u32,
    pub has_news: bool,
}

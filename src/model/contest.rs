//! Boards that several players are given: each day's, and challenges.

use super::calendar::Day;
use super::ids::Token;

/// What an address needs.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct ContestName {
    pub id: Token,
    /// `None` for a challenge.
    pub day: Option<Day>,
}

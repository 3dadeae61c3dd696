//! Why something cannot be done in a race.

use crate::model::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceError {
    NoSuchRoom,
    Full {
        limit: usize,
    },
    TooManyWatching {
        limit: usize,
    },
    Removed,
    NotTheHost,
    /// The countdown is running in this room.
    NotBegun(Token),
    /// The mines are a secret while anyone is still racing.
    RoundIsOn,
    /// A pause, a hint or the odds.
    NoHelp,
}

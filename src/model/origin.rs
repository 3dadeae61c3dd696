//! Where a game's board came from, and what the game allows as a result.

use crate::engine::rules::Variant;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Origin {
    Dealt,
    Daily,
    Challenge,
    Race,
    Repeated,
    Imported,
    /// The game was played in another program, and uploaded.
    Recorded,
}

impl Origin {
    /// Whether a game competes with others on one board: a race, or a first attempt at a daily board or challenge.
    pub fn is_contest(self) -> bool {
        matches!(self, Self::Daily | Self::Challenge | Self::Race)
    }
}

/// What a player may do with a game, such as asking for hints or sharing its board.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each is the answer to its own question")]
pub struct Policy {
    /// Whether the player may pause, and ask for a hint or the odds.
    pub allows_help: bool,
    /// Whether starting a new game abandons the player's current one. If not, it stays open to be finished later.
    pub is_replaceable: bool,
    /// Whether the player could know the mines in advance, because they are replaying the board or imported it.
    pub has_known_layout: bool,
    /// Whether the board can be offered to friends as a challenge.
    pub can_be_shared: bool,
    /// Whether a win can appear, with the player's name, on a leaderboard or a daily board's or challenge's ranking.
    pub can_be_listed: bool,
}

impl Policy {
    pub fn of(origin: Origin, variant: Variant) -> Self {
        let dealt = Self {
            allows_help: true,
            is_replaceable: true,
            has_known_layout: false,
            can_be_shared: !variant.moves_mines(),
            can_be_listed: variant.has_leaderboard(),
        };
        match origin {
            Origin::Dealt => dealt,
            Origin::Repeated | Origin::Imported => Self { has_known_layout: true, ..dealt },
            Origin::Daily | Origin::Challenge => {
                Self { is_replaceable: false, can_be_listed: true, ..dealt }
            }
            // A challenge would hide the race's reviews from the rest of its room.
            Origin::Race => Self {
                allows_help: false,
                is_replaceable: false,
                can_be_shared: false,
                can_be_listed: false,
                ..dealt
            },
            // Another program timed a recorded game, so its time cannot be compared.
            Origin::Recorded => Self { can_be_shared: false, can_be_listed: false, ..dealt },
        }
    }
}

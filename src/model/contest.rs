//! Contests, in which several players get the same board: daily boards and challenges.

use std::time::Duration;

use super::calendar::{Day, Moment, Timestamp};
use super::ids::{RowId, Token};
use super::origin::Origin;
use super::result::GameResult;
use crate::engine::rules::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ContestKind {
    Daily(Day),
    /// A finished game's board, offered to whoever has the link.
    Challenge,
}

impl ContestKind {
    /// How many days back a daily board can still be played.
    pub const PLAYABLE_DAYS: i64 = 365;

    /// How long after midnight a game that began on the previous day's daily board can still end and be ranked.
    const GRACE: Duration = Duration::from_hours(1);

    /// Returns the origin of a player's first attempt at this contest. Later attempts are [`Origin::Repeated`].
    pub fn origin(self) -> Origin {
        match self {
            Self::Daily(_) => Origin::Daily,
            Self::Challenge => Origin::Challenge,
        }
    }

    pub fn can_be_played(self, today: Day) -> bool {
        match self {
            Self::Daily(day) => (today.plus(-Self::PLAYABLE_DAYS)..=today).contains(&day),
            Self::Challenge => true,
        }
    }

    /// Whether a game that began `age` ago would be too late to be ranked if it ended now.
    pub fn is_closed(self, now: Moment, age: Duration) -> bool {
        match self {
            Self::Daily(day) if day.plus(1) == now.day => {
                now.since_midnight >= age.min(Self::GRACE)
            }
            Self::Daily(day) => day != now.day,
            Self::Challenge => false,
        }
    }

    /// Whether any visitor can still make a ranked attempt at this contest, so that its mines must stay secret.
    pub fn is_open_to_all(self, today: Day) -> bool {
        match self {
            Self::Daily(day) => day == today,
            Self::Challenge => false,
        }
    }

    /// Whether the contest's ranking also lists losses, paused or helped wins, and players with no name.
    pub fn lists_everyone(self) -> bool {
        match self {
            Self::Daily(_) => false,
            Self::Challenge => true,
        }
    }
}

/// A daily board or a challenge. Its mine layout stays in the database, and is copied to each player's game.
#[derive(Clone, Copy, Debug)]
pub struct Contest {
    pub row_id: RowId,
    pub id: Token,
    pub kind: ContestKind,
    pub game_kind: Kind,
}

/// The state of a player's first attempt at a contest.
#[derive(Clone, Copy, Debug)]
pub enum Attempt {
    None,
    InPlay,
    Over(GameResult),
}

impl Attempt {
    pub fn is_none(self) -> bool {
        matches!(self, Self::None)
    }
}

/// The later of two attempts at one contest by two players who are being merged. The merge makes it unranked.
#[derive(Clone, Copy, Debug)]
pub struct SecondAttempt {
    pub contest: RowId,
    pub game: RowId,
    pub id: Token,
    pub is_won: bool,
}

/// A summary of a challenge that a player has entered, for their list of challenges.
#[derive(Clone, Debug)]
pub struct OwnChallenge {
    pub id: Token,
    pub kind: Kind,
    pub maker: Maker,
    /// The number of other players who have finished the challenge.
    pub results: u32,
    pub has_news: bool,
}

/// Who made a challenge, and when.
#[derive(Clone, Debug)]
pub struct Maker {
    /// The maker's public name. `None` if they have none, or have deleted themselves.
    pub name: Option<String>,
    pub is_viewer: bool,
    /// `None` for a challenge from before such times were stored.
    pub made_at: Option<Timestamp>,
}

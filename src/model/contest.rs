//! Boards that several players are given: each day's, and challenges.

use std::time::Duration;

use super::calendar::{Day, Moment};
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

    /// How long after its midnight a daily that was begun before it can be finished.
    const GRACE: Duration = Duration::from_hours(1);

    /// That of a player's first attempt. Later ones are [`Origin::Repeated`].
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

    /// Whether any visitor may yet play it for a place, so that its mines are kept from them all.
    pub fn is_open_to_all(self, today: Day) -> bool {
        match self {
            Self::Daily(day) => day == today,
            Self::Challenge => false,
        }
    }

    /// Whether its table also has losses, wins with a caveat, and players with no name.
    pub fn lists_everyone(self) -> bool {
        match self {
            Self::Daily(_) => false,
            Self::Challenge => true,
        }
    }
}

/// Its mines stay in the store, which copies them to each game that enters it.
#[derive(Clone, Copy, Debug)]
pub struct Contest {
    pub row_id: RowId,
    pub id: Token,
    pub kind: ContestKind,
    pub game_kind: Kind,
}

/// How far a player has got with a contest.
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

/// The later of two attempts at a contest, by two players who turn out to be one.
#[derive(Clone, Copy, Debug)]
pub struct SecondAttempt {
    pub contest: RowId,
    pub game: RowId,
    pub id: Token,
    pub is_won: bool,
}

/// A challenge that a player has entered, as their list shows it.
#[derive(Clone, Debug)]
pub struct OwnChallenge {
    pub id: Token,
    pub kind: Kind,
    /// Those of other players.
    pub results: u32,
    pub has_news: bool,
}

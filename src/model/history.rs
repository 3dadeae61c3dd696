//! Filters and sort orders for a player's game history, and their personal bests.

use std::time::Duration;

use strum::{Display, EnumString};

use super::calendar::Day;
use super::ids::Token;
use crate::engine::rules::TimeSpent;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HistoryQuery {
    pub show: Show,
    pub flags: Flags,
    pub order: Order,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Show {
    #[default]
    All,
    Wins,
    Losses,
    /// Limits a player's game history to the wins that are eligible for a personal best.
    Records,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Flags {
    #[default]
    Any,
    With,
    Without,
}

/// The sort order of a game history. Every order but `Newest` puts wins before other games, and the best first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    #[default]
    Newest,
    Time,
    Speed,
    Efficiency,
}

impl HistoryQuery {
    pub fn top_ten(order: Order, flags: Flags) -> Self {
        Self { show: Show::Records, flags, order }
    }

    pub fn is_top_ten(self) -> bool {
        self.show == Show::Records && self.order != Order::Newest
    }

    pub fn games_per_page(self) -> u32 {
        if self.is_top_ten() { 10 } else { 25 }
    }
}

/// A player's best time, speed and efficiency in one `Category`, over their wins with flags or their wins without.
#[derive(Clone, Copy, Debug)]
pub struct Bests {
    pub used_flags: bool,
    pub wins: u32,
    pub time: Duration,
    pub speed: Option<f64>,
    pub efficiency: f64,
}

/// A win that could set a record, and where its time went.
#[derive(Clone, Debug)]
pub struct TimedWin {
    pub id: Token,
    pub day: Day,
    /// `None` until the server has measured the game, which it does in the background.
    pub spent: Option<TimeSpent>,
}

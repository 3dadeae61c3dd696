//! Which leaderboards there are.

use strum::{Display, EnumString};

use crate::rules::{Level, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    Today,
    Week,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    Time,
    Efficiency,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    pub level: Level,
    pub variant: Variant,
    pub period: Period,
    pub measure: Measure,
    pub no_flags: bool,
}

impl Leaderboard {
    /// The fastest of all time.
    pub fn main(level: Level, variant: Variant) -> Self {
        Self { level, variant, period: Period::All, measure: Measure::Time, no_flags: false }
    }
}

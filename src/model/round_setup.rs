//! What a host chooses for a round of a race: the board, the lives and the last call.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use crate::engine::rules::{Kind, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoundSetup {
    pub kind: Kind,
    pub lives: Lives,
    /// How long the other racers have to finish after the first win.
    pub last_call: Duration,
}

impl RoundSetup {
    /// The most rows, and the most columns, of a race's board. Racers who are done are sent every board in play.
    pub const MAX_SIDE: u8 = 30;
    pub const LAST_CALL_SECONDS: RangeInclusive<u64> = 1..=3600;
    /// The variants that can be raced. In a fair game the mines move, so racers would not have the same board.
    pub const VARIANTS: [Variant; 3] = [Variant::NoGuess, Variant::Hard, Variant::Classic];
}

impl Default for RoundSetup {
    fn default() -> Self {
        let kind = Kind { variant: Variant::NoGuess, ..Kind::default() };
        Self { kind, lives: Lives::ONE, last_call: Duration::from_mins(1) }
    }
}

/// A host's changes to a [`RoundSetup`]. A field that is `None` keeps its value.
#[derive(Clone, Copy, Debug)]
pub struct SetupChange {
    /// The new level and size. Its variant is not used.
    pub board: Option<Kind>,
    pub variant: Option<Variant>,
    pub lives: Option<Lives>,
    pub last_call: Option<Duration>,
}

impl SetupChange {
    pub fn applied_to(self, setup: RoundSetup) -> RoundSetup {
        let variant = self.variant.unwrap_or(setup.kind.variant);
        RoundSetup {
            kind: Kind { variant, ..self.board.unwrap_or(setup.kind) },
            lives: self.lives.unwrap_or(setup.lives),
            last_call: self.last_call.unwrap_or(setup.last_call),
        }
    }
}

/// How many mines a racer can hit before they are out, counting the one that puts them out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lives {
    Limited(u16),
    Unlimited,
}

impl Lives {
    pub const ONE: Self = Self::Limited(1);
    pub const MAX: u16 = 99;

    /// Returns the lives that are left once `lost` have been lost.
    #[must_use]
    pub fn after(self, lost: u16) -> Self {
        self.count().map_or(self, |lives| Self::Limited(lives.saturating_sub(lost)))
    }

    /// Whether a racer with these lives would go on after a mine.
    pub fn has_spare(self) -> bool {
        self.count().is_none_or(|lives| lives > 1)
    }

    /// Returns the number of lives, or `None` if they are unlimited.
    pub fn count(self) -> Option<u16> {
        if let Self::Limited(lives) = self { Some(lives) } else { None }
    }
}

impl fmt::Display for Lives {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Limited(lives) => lives.fmt(f),
            Self::Unlimited => f.write_str("unlimited"),
        }
    }
}

impl FromStr for Lives {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.parse() {
            Ok(lives @ 1..=Self::MAX) => Ok(Self::Limited(lives)),
            _ if text.eq_ignore_ascii_case("unlimited") => Ok(Self::Unlimited),
            _ => Err(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_life_is_not_spare() {
        let three: Lives = "3".parse().unwrap();
        assert_eq!(
            [0, 1, 2, 3].map(|lost| three.after(lost).has_spare()),
            [true, true, false, false]
        );
        assert!("Unlimited".parse::<Lives>().unwrap().after(500).has_spare());
        assert!(["0", "100", "-1", ""].iter().all(|text| text.parse::<Lives>().is_err()));
    }
}

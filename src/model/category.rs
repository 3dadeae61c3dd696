//! Which games are counted together.

use super::origin::Origin;
use super::result::GameResult;
use crate::engine::rules::{Kind, Level, Variant};

/// All custom boards are one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub level: Option<Level>,
    pub series: Series,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Series {
    Played(Variant),
    /// Games from other programs and sites, whose times this server did not take.
    Recorded(Variant),
}

impl Category {
    pub fn of(kind: Kind, origin: Origin) -> Self {
        let played = Self::from(kind);
        if origin == Origin::Recorded {
            Self { series: Series::Recorded(kind.variant), ..played }
        } else {
            played
        }
    }
}

impl From<Kind> for Category {
    fn from(Kind { level, variant, .. }: Kind) -> Self {
        Self { level, series: Series::Played(variant) }
    }
}

impl From<GameResult> for Category {
    fn from(game: GameResult) -> Self {
        Self::of(game.kind, game.finish.origin)
    }
}

impl Series {
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Variant::ALL
            .into_iter()
            .flat_map(|variant| [Self::Played(variant), Self::Recorded(variant)]);
        all.find(|series| series.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Played(variant) => variant.into(),
            Self::Recorded(Variant::Classic) => "recorded",
            Self::Recorded(Variant::NoGuess) => "recorded-no-guess",
            Self::Recorded(Variant::Hard) => "recorded-hard",
            Self::Recorded(Variant::Fair) => "recorded-fair",
        }
    }

    pub fn is_recorded(self) -> bool {
        matches!(self, Self::Recorded(_))
    }
}

//! The categories by which a player's statistics are grouped.

use super::origin::Origin;
use super::result::GameResult;
use crate::engine::rules::{Kind, Level, Variant};

/// A group of games with its own totals and personal bests: one level and variant, either played here or uploaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    /// The difficulty level, or `None` for custom boards of any size.
    pub level: Option<Level>,
    pub variant: Variant,
    /// Whether the games were played in another program, so that this server did not time them.
    pub is_recorded: bool,
}

impl Category {
    pub fn of(Kind { level, variant, .. }: Kind, origin: Origin) -> Self {
        Self { level, variant, is_recorded: origin == Origin::Recorded }
    }

    /// Returns the variant's name as translated headings select on it: `hard`, say, or `recorded-hard` for uploads.
    pub fn series(self) -> String {
        match self.variant {
            variant if !self.is_recorded => variant.to_string(),
            Variant::Classic => "recorded".into(),
            variant => format!("recorded-{variant}"),
        }
    }
}

impl From<Kind> for Category {
    fn from(kind: Kind) -> Self {
        Self::of(kind, Origin::Dealt)
    }
}

impl From<GameResult> for Category {
    fn from(game: GameResult) -> Self {
        Self::of(game.kind, game.finish.origin)
    }
}

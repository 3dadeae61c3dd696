//! The one place that decides what a game counts for.
//!
//! A win is a personal record unless it is [`Unranked`]. It is on a leaderboard if it is also
//! fair. A daily or a challenge is ranked on its own table if it is fair.

use super::origin::Origin;
use crate::rules::{Effort, Kind};

/// Why a game can set no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Unranked {
    Helped,
    Repeated,
    Imported,
    Custom,
    TooSimple,
    OneRequest,
    /// It is ranked on its day's own table instead.
    Daily,
    /// It is ranked on its challenge's own table instead.
    Challenge,
    /// A daily that was not finished on its day.
    Late,
    /// By the host.
    Struck,
}

impl Unranked {
    /// Whether the game still counts on a table of its own.
    pub fn has_own_table(self) -> bool {
        matches!(self, Self::Daily | Self::Challenge)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Circumstances {
    pub kind: Kind,
    pub origin: Origin,
    pub effort: Effort,
    /// It is the daily board of a day that has passed.
    pub is_late: bool,
    /// `None` for a game in play, which is then judged on what is known so far.
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug)]
pub struct End {
    pub bbbv: usize,
    /// The first open and the last move arrived together, so the clock saw none of the play.
    pub in_one_request: bool,
}

impl Circumstances {
    pub fn why_unranked(self) -> Option<Unranked> {
        match (self.origin, self.kind.level, self.end) {
            (Origin::Repeated, ..) => Some(Unranked::Repeated),
            (Origin::Imported, ..) => Some(Unranked::Imported),
            _ if self.effort.used_help => Some(Unranked::Helped),
            (Origin::Dealt, None, _) => Some(Unranked::Custom),
            _ if self.is_late => Some(Unranked::Late),
            (Origin::Dealt, Some(level), Some(end)) if end.bbbv < level.least_bbbv() => {
                Some(Unranked::TooSimple)
            }
            (.., Some(End { in_one_request: true, .. })) => Some(Unranked::OneRequest),
            (Origin::Daily, ..) => Some(Unranked::Daily),
            (Origin::Challenge, ..) => Some(Unranked::Challenge),
            (Origin::Dealt, ..) => None,
        }
    }

    /// Whether the time is of unaided, unbroken play on a board that the player had not seen.
    pub fn is_fair(self) -> bool {
        !(matches!(self.origin, Origin::Repeated | Origin::Imported)
            || self.effort.used_help
            || self.effort.used_pause
            || self.is_late
            || self.end.is_some_and(|end| end.in_one_request))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Level;

    fn win(level: Level, bbbv: usize) -> Circumstances {
        Circumstances {
            kind: Kind::standard(level),
            origin: Origin::Dealt,
            effort: Effort::default(),
            is_late: false,
            end: Some(End { bbbv, in_one_request: false }),
        }
    }

    #[test]
    fn the_3bv_floor_is_the_least_that_counts() {
        for (level, floor) in Level::ALL.into_iter().zip([2, 30, 100]) {
            assert_eq!(win(level, floor).why_unranked(), None);
            assert_eq!(win(level, floor - 1).why_unranked(), Some(Unranked::TooSimple));
        }
    }

    #[test]
    fn each_circumstance_has_its_consequence() {
        let plain = win(Level::Expert, 150);
        let from = |origin| Circumstances { origin, ..plain };
        let with = |effort| Circumstances { effort, ..plain };
        let at_once = Some(End { bbbv: 150, in_one_request: true });
        for (circumstances, unranked, is_fair) in [
            (plain, None, true),
            (with(Effort { used_pause: true, ..plain.effort }), None, false),
            (with(Effort { used_help: true, ..plain.effort }), Some(Unranked::Helped), false),
            (Circumstances { end: at_once, ..plain }, Some(Unranked::OneRequest), false),
            (
                Circumstances { kind: Kind::custom(plain.kind.size), ..plain },
                Some(Unranked::Custom),
                true,
            ),
            (from(Origin::Repeated), Some(Unranked::Repeated), false),
            (from(Origin::Imported), Some(Unranked::Imported), false),
            (from(Origin::Challenge), Some(Unranked::Challenge), true),
            (from(Origin::Daily), Some(Unranked::Daily), true),
            (Circumstances { is_late: true, ..from(Origin::Daily) }, Some(Unranked::Late), false),
        ] {
            assert_eq!(
                (circumstances.why_unranked(), circumstances.is_fair()),
                (unranked, is_fair),
                "{circumstances:?}"
            );
        }
    }
}

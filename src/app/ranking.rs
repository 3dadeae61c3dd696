//! The one place that decides whether a game can set a record.

use super::{Origin, Unranked};
use crate::rules::{Effort, Kind};

/// What is known only once a game is over.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub bbbv: usize,
    /// The first open and the last move arrived together, so the clock saw none of the play.
    pub in_one_request: bool,
}

/// For a game in play, with no `end`, `None` means that it can still set one.
pub fn why_unranked(
    kind: Kind,
    origin: Origin,
    effort: Effort,
    end: Option<End>,
) -> Option<Unranked> {
    match (origin, kind.level, end) {
        (Origin::Repeated, ..) => Some(Unranked::Repeated),
        (Origin::Imported, ..) => Some(Unranked::Imported),
        (Origin::Dealt, None, _) => Some(Unranked::Custom),
        _ if effort.used_help => Some(Unranked::Helped),
        (Origin::Dealt, Some(level), Some(end)) if end.bbbv < level.least_bbbv() => {
            Some(Unranked::TooSimple)
        }
        (.., Some(End { in_one_request: true, .. })) => Some(Unranked::OneRequest),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Level;

    #[test]
    fn the_3bv_floor_is_the_least_that_counts() {
        let check = |kind, bbbv, in_one_request| {
            why_unranked(kind, Origin::Dealt, Effort::default(), Some(End { bbbv, in_one_request }))
        };
        for (level, floor) in Level::ALL.into_iter().zip([2, 30, 100]) {
            let kind = Kind::standard(level);
            assert_eq!(check(kind, floor, false), None);
            assert_eq!(check(kind, floor - 1, false), Some(Unranked::TooSimple));
            assert_eq!(check(kind, floor, true), Some(Unranked::OneRequest));
            assert_eq!(check(Kind::custom(kind.size), floor, false), Some(Unranked::Custom));
        }
    }
}

//! The one place that decides whether a game can set a record.

use super::Unranked;
use crate::rules::Kind;

/// `in_one_request` is a game whose first open and last move arrived together, so that the
/// server's clock saw none of the play.
pub fn why_unranked(kind: Kind, bbbv: usize, in_one_request: bool) -> Option<Unranked> {
    match kind.level {
        None => Some(Unranked::Custom),
        Some(level) if bbbv < level.least_bbbv() => Some(Unranked::TooSimple),
        Some(_) if in_one_request => Some(Unranked::OneRequest),
        Some(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Level;

    #[test]
    fn the_3bv_floor_is_the_least_that_counts() {
        for (level, floor) in Level::ALL.into_iter().zip([2, 30, 100]) {
            let kind = Kind::standard(level);
            assert_eq!(why_unranked(kind, floor, false), None);
            assert_eq!(why_unranked(kind, floor - 1, false), Some(Unranked::TooSimple));
            assert_eq!(why_unranked(kind, floor, true), Some(Unranked::OneRequest));
            assert_eq!(why_unranked(Kind::custom(kind.size), floor, false), Some(Unranked::Custom));
        }
    }
}

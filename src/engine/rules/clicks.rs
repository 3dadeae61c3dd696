//! Counts a game's clicks, by mouse button and by whether they were useful.

use std::collections::{BTreeMap, BTreeSet};

use super::{Game, Layout, Move, Outcome, Square, TimedMove, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chords: u32,
}

impl Clicks {
    pub fn total(self) -> u32 {
        self.left + self.right + self.chords
    }
}

#[derive(Clone, Debug, Default)]
pub struct ClickCount {
    pub clicks: Clicks,
    /// The number of useful clicks: those that opened a square, and the first flag placed on each mine.
    pub effective: u32,
    /// For each square, the number of clicks on it that neither opened a square nor put the first flag on a mine.
    pub wasted_at: BTreeMap<Square, u32>,
}

impl ClickCount {
    pub fn of(layout: &Layout, first: Square, log: &[TimedMove]) -> Self {
        let (mut count, mut flagged) = (Self::default(), BTreeSet::new());
        let mut game = Game::on(layout.clone(), Some(first));
        for &entry in log {
            let turn = game.apply(entry).ok().and(game.last_turn());
            let Some((Turn { action, outcome }, square)) = turn.zip(entry.action.square()) else {
                continue;
            };
            let is_effective = match outcome {
                Outcome::Ignored => continue,
                Outcome::Flagged(_) => layout.is_mine(square) && flagged.insert(square),
                _ => outcome.has_uncovered(),
            };
            match action {
                Move::Open(_) => count.clicks.left += 1,
                Move::Chord(_) => count.clicks.chords += 1,
                _ => count.clicks.right += 1,
            }
            if is_effective {
                count.effective += 1;
            } else {
                *count.wasted_at.entry(square).or_default() += 1;
            }
        }
        count
    }

    pub fn wasted(&self) -> u32 {
        self.clicks.total().saturating_sub(self.effective)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::rules::testing::layout;

    #[test]
    fn a_click_is_wasted_unless_it_opens_or_first_flags_a_mine() {
        let mines = layout("..*.*");
        let log = "o 1 1; o 1 1; c 1 2; f 1 4; u 1 4; f 1 3; u 1 3; f 1 3; o 1 4".split(';');
        let timed = |text| TimedMove {
            at: Duration::ZERO,
            action: Move::parse(text, mines.grid()).unwrap(),
        };
        let first = mines.grid().square(1, 1).unwrap();
        let count = ClickCount::of(&mines, first, &log.map(timed).collect::<Vec<_>>());
        assert_eq!(count.clicks, Clicks { left: 3, right: 5, chords: 1 });
        assert_eq!((count.effective, count.wasted()), (3, 6));
        assert_eq!(count.wasted_at.into_values().collect::<Vec<_>>(), [1, 1, 2, 2]);
    }
}

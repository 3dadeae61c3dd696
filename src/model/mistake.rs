//! Puzzles made from a player's own mistakes, and their spaced-repetition schedule.

use super::calendar::Day;
use super::ids::{RowId, Token};
use crate::engine::puzzle::Problem;
use crate::engine::rules::{Kind, Square};

/// The days that a missed puzzle waits before it returns, indexed by the right answers given since the miss.
const GAPS: [i64; 4] = [1, 3, 7, 21];

/// A position from a player's own game in which they overlooked a safe square. It is private and unrated.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub row_id: RowId,
    pub game: Token,
    /// The number of the mistaken move in the game's review.
    pub step: u32,
    pub kind: Kind,
    pub problem: Problem,
    pub schedule: Schedule,
    /// The square that the player pressed when they last tried it, if they pressed one.
    pub answer: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Schedule {
    /// How many times a puzzle has been solved since it was last failed, or `None` if it was never failed.
    pub gaps: Option<u8>,
    /// The day on which a puzzle is next shown to the player, or `None` once they have learnt it.
    pub due: Option<Day>,
}

impl Schedule {
    pub fn is_due(self, today: Day) -> bool {
        self.due.is_some_and(|due| due <= today)
    }

    /// Whether the last answer was right. It means nothing before the first.
    pub fn was_solved(self) -> bool {
        self.gaps != Some(0)
    }

    /// Returns a puzzle's repetition schedule after an answer given `today`.
    pub fn after(self, is_right: bool, today: Day) -> Self {
        let gaps = if is_right { self.gaps.map(|gaps| gaps.saturating_add(1)) } else { Some(0) };
        let days = gaps.and_then(|gaps| GAPS.get(usize::from(gaps)));
        Self { gaps, due: days.map(|&days| today.plus(days)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_returns_after_longer_and_longer_gaps_and_a_first_success_never() {
        let new = Schedule { gaps: None, due: Some(Day(0)) };
        assert_eq!(new.after(true, Day(0)).due, None);
        let (mut schedule, mut days) = (new.after(false, Day(0)), Vec::new());
        while let Some(day) = schedule.due {
            days.push(day.0);
            schedule = schedule.after(true, day);
        }
        assert_eq!(days, [1, 4, 11, 32]);
    }
}

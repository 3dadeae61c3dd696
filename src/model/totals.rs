//! What a player's games add up to.

use super::calendar::Day;
use crate::rules::{Kind, Level, Variant};

/// The games that are counted together: all custom boards are one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub level: Option<Level>,
    pub variant: Variant,
}

impl From<Kind> for Category {
    fn from(Kind { level, variant, .. }: Kind) -> Self {
        Self { level, variant }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

impl Streak {
    fn extend(&mut self) {
        self.current += 1;
        self.best = self.best.max(self.current);
    }

    /// `days` are in order. A streak lives through today, which can still be won.
    pub fn of_days(days: &[Day], today: Day) -> Self {
        let mut streak = Self::default();
        for run in days.chunk_by(|&day, &next| day.plus(1) == next) {
            streak.current = 0;
            for _ in run {
                streak.extend();
            }
        }
        if days.last().is_some_and(|&last| last.plus(1) < today) {
            streak.current = 0;
        }
        streak
    }
}

/// Practice on a known board is in no total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub games: u32,
    pub wins: u32,
    /// Of the wins, those that had help or were struck out. They neither extend nor end a streak.
    pub helped: u32,
    pub forced: u32,
    pub mistakes: u32,
    pub unjudged: u32,
    pub abandoned: u32,
    pub streak: Streak,
}

impl Totals {
    pub fn of(letters: &str) -> Self {
        let mut totals = Self::default();
        for letter in letters.bytes().filter(|&letter| letter != b'p') {
            totals.games += 1;
            match letter {
                b'w' => totals.streak.extend(),
                b'h' => totals.helped += 1,
                b'f' => totals.forced += 1,
                b'm' => totals.mistakes += 1,
                b'a' => totals.abandoned += 1,
                _ => totals.unjudged += 1,
            }
            if matches!(letter, b'w' | b'h') {
                totals.wins += 1;
            } else {
                totals.streak.current = 0;
            }
        }
        totals
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_loss_ends_a_streak_but_help_and_practice_leave_it() {
        let streak = |current, best| Streak { current, best };
        for loss in ["f", "m", "u", "a"] {
            assert_eq!(Totals::of(&format!("ww{loss}w")).streak, streak(1, 2));
        }
        let expected = Totals {
            games: 4,
            wins: 3,
            helped: 1,
            forced: 1,
            streak: streak(2, 2),
            ..Totals::default()
        };
        assert_eq!(Totals::of("fwhpw"), expected);
    }

    #[test]
    fn a_daily_streak_ends_only_when_a_whole_day_is_missed() {
        let days = [1, 2, 3, 5, 6].map(|day| Day::FIRST.plus(day));
        for (today, current) in [(6, 2), (7, 2), (8, 0)] {
            assert_eq!(Streak::of_days(&days, Day::FIRST.plus(today)), Streak { current, best: 3 });
        }
    }
}

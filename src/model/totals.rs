//! A player's running totals and streaks.

use super::calendar::{Day, Timestamp};
use super::category::Category;
use super::result::{Ending, Finish};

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

    /// Returns the current and longest runs of consecutive days in the sorted `days`. A run is current unless it ended
    /// before yesterday.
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

/// A player's counts of wins and losses, and their win streak, at one level and variant (a `Category`).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub category: Category,
    /// When the player last finished a game of this level and variant, even one not counted as a win or a loss.
    pub last_at: Timestamp,
    pub wins: u32,
    /// How many of the player's wins used help or were disqualified. Such wins neither extend nor end a win streak.
    pub helped_wins: u32,
    pub forced: u32,
    pub mistakes: u32,
    pub unjudged: u32,
    pub abandoned: u32,
    pub streak: Streak,
}

impl Totals {
    pub fn new(category: Category) -> Self {
        Self {
            category,
            last_at: Day::FIRST.start(),
            wins: 0,
            helped_wins: 0,
            forced: 0,
            mistakes: 0,
            unjudged: 0,
            abandoned: 0,
            streak: Streak::default(),
        }
    }

    /// Adds a finished game to a player's win and loss counts and win streak. Add games in the order that they ended.
    pub fn add(&mut self, &Finish { ending, finished_at, eligibility, .. }: &Finish) {
        self.last_at = finished_at;
        if !eligibility.in_totals {
            return;
        }
        match ending {
            Ending::Won => self.wins += 1,
            Ending::Forced => self.forced += 1,
            Ending::Mistake => self.mistakes += 1,
            Ending::Unjudged => self.unjudged += 1,
            Ending::Abandoned => self.abandoned += 1,
            Ending::Restarted => {}
        }
        match ending {
            Ending::Won if eligibility.for_win_streak => self.streak.extend(),
            Ending::Won => self.helped_wins += u32::from(eligibility.is_helped()),
            _ => self.streak.current = 0,
        }
    }

    pub fn games(&self) -> u32 {
        self.wins + self.forced + self.mistakes + self.unjudged + self.abandoned
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::eligibility::Eligibility;
    use crate::model::testing::expert_win;

    #[test]
    fn any_loss_ends_a_streak_but_help_and_practice_leave_it() {
        let game = expert_win("2030-01-02", 100);
        let totals_of = |games: &[Finish]| {
            let mut totals = Totals::new(game.kind.into());
            for finish in games {
                totals.add(finish);
            }
            (totals.games(), totals.wins, totals.helped_wins, totals.streak)
        };
        let win = game.finish;
        for ending in [Ending::Forced, Ending::Mistake, Ending::Unjudged, Ending::Abandoned] {
            let games = [win, win, Finish { ending, ..win }, win];
            assert_eq!(totals_of(&games), (4, 3, 0, Streak { current: 1, best: 2 }));
        }
        let games = [win, Finish { ending: Ending::Restarted, ..win }];
        assert_eq!(totals_of(&games), (1, 1, 0, Streak { current: 0, best: 1 }));
        let helped = Finish { eligibility: win.eligibility.struck(), ..win };
        let held = Finish { eligibility: win.eligibility.beside_unfinished_game(), ..win };
        let practice = Finish {
            ending: Ending::Mistake,
            eligibility: Eligibility { in_totals: false, ..win.eligibility },
            ..win
        };
        let games = [win, helped, held, practice, win];
        assert_eq!(totals_of(&games), (4, 4, 1, Streak { current: 2, best: 2 }));
    }

    #[test]
    fn a_daily_streak_ends_only_when_a_whole_day_is_missed() {
        let days = [1, 2, 3, 5, 6].map(|day| Day::FIRST.plus(day));
        for (today, current) in [(6, 2), (7, 2), (8, 0)] {
            assert_eq!(Streak::of_days(&days, Day::FIRST.plus(today)), Streak { current, best: 3 });
        }
    }
}

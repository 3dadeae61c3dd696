//! What games add up to: a player's statistics, and the leaderboards.

use std::cmp::Reverse;
use std::time::Duration;

use super::{
    App, Category, Day, Error, GameLabel, Leaderboard, PlayedGame, PlayerId, Ranking, Result, today,
};
use crate::store::{Endings, Field, Finish};

const GAMES_PER_PAGE: u32 = 25;
/// "Typical" looks at this many wins, so that it follows a player who improves.
const RECENT_WINS: u32 = 100;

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
    pub(super) fn of_days(days: &[Day], today: Day) -> Self {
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
    fn of(letters: &str) -> Self {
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

#[derive(Clone, Copy, Debug)]
pub struct Summary {
    pub category: Category,
    pub totals: Totals,
    pub best: Option<Duration>,
}

#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub in_play: Vec<GameLabel>,
    /// Every category that has a game.
    pub summaries: Vec<Summary>,
    pub detail: Option<Detail>,
}

#[derive(Clone, Debug)]
pub struct Detail {
    pub summary: Summary,
    /// The latest wins that could set a record, oldest first.
    pub wins: Vec<PlayedGame>,
    pub history: Vec<PlayedGame>,
    /// Counted from 1.
    pub page: u32,
    pub pages: u32,
}

impl Detail {
    /// The median over the latest wins.
    pub fn typical(&self, measure: fn(&Finish) -> Option<f64>) -> Option<f64> {
        let mut values: Vec<f64> =
            self.wins.iter().filter_map(|win| measure(&win.finish)).collect();
        values.sort_by(f64::total_cmp);
        let upper = *values.get(values.len() / 2)?;
        Some(upper.midpoint(values[(values.len() - 1) / 2]))
    }
}

impl App {
    pub async fn leaderboard(
        &self,
        viewer: Option<PlayerId>,
        table: Leaderboard,
    ) -> Result<Ranking> {
        if !self.has_public_tables {
            return Err(Error::NoPublicTables);
        }
        Ok(self.store.ranking(Field::Leaderboard { table, today: today() }, viewer).await?)
    }

    /// The detail is of the category that was asked for, or else of the one played last.
    pub async fn statistics(
        &self,
        player: PlayerId,
        asked_for: Option<Category>,
        page: u32,
    ) -> Result<Statistics> {
        let mut endings = self.store.endings(player).await?;
        endings.sort_by_key(|Endings { category, .. }| {
            (Reverse(category.level.is_some()), category.level, category.no_guess)
        });
        let shown = endings.iter().max_by_key(|row| (Some(row.category) == asked_for, row.last_at));
        let mut statistics = Statistics {
            in_play: self.store.games_in_play(player).await?,
            ..Statistics::default()
        };
        for Endings { category, letters, .. } in &endings {
            let best = self.store.best_time(player, *category).await?;
            let summary = Summary { category: *category, totals: Totals::of(letters), best };
            statistics.summaries.push(summary);
            if shown.is_some_and(|shown| shown.category == *category) {
                let games = letters.len().try_into().unwrap_or(u32::MAX);
                statistics.detail = Some(self.detail(player, summary, games, page).await?);
            }
        }
        Ok(statistics)
    }

    async fn detail(
        &self,
        player: PlayerId,
        summary: Summary,
        games: u32,
        page: u32,
    ) -> Result<Detail> {
        let pages = games.div_ceil(GAMES_PER_PAGE);
        let page = page.min(pages).max(1);
        let shown = (page - 1) * GAMES_PER_PAGE..page * GAMES_PER_PAGE;
        let history = self.store.history(player, summary.category, false, shown).await?;
        let mut wins = self.store.history(player, summary.category, true, 0..RECENT_WINS).await?;
        wins.reverse();
        Ok(Detail { summary, wins, history, page, pages })
    }

    /// The next few of all the player's finished games, or none once `last` is the last.
    pub async fn games_after(
        &self,
        player: PlayerId,
        last: Option<&PlayedGame>,
    ) -> Result<Vec<PlayedGame>> {
        Ok(self.store.games_after(player, last).await?)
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

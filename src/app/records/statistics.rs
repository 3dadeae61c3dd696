//! A player's statistics and history.

use std::time::Duration;

use super::luck::Luck;
use super::service::Records;
use super::time_report::TimeReport;
use crate::app::Result;
use crate::engine::coach::median;
use crate::model::{
    Bests, Category, Finish, GameLabel, GameResult, HistoryQuery, PlayerId, Show, Totals,
};

/// The rate-limit cost of counting one game in statistics, as the bytes of HTML that take as long to render.
const BYTES_PER_GAME: usize = 32;
/// How many recent wins the typical (median) figures use, so that they keep up with a player who improves.
const RECENT_WINS: u32 = 100;

#[derive(Clone, Copy, Debug)]
pub struct Summary {
    pub totals: Totals,
    pub best: Option<Duration>,
}

#[derive(Clone, Debug, Default)]
pub struct Statistics {
    pub in_play: Vec<GameLabel>,
    /// The player's totals and best time for each level and variant, with imported games counted separately.
    pub summaries: Vec<Summary>,
    pub detail: Option<Detail>,
}

#[derive(Clone, Debug)]
pub struct Detail {
    pub summary: Summary,
    /// The player's latest wins that count towards personal bests, oldest first.
    pub wins: Vec<GameResult>,
    pub luck: Option<Luck>,
    pub time: TimeReport,
    pub bests: Vec<Bests>,
    pub query: HistoryQuery,
    pub history: Vec<GameResult>,
    pub page: u32,
    pub pages: u32,
}

impl Detail {
    /// Returns the median of a statistic (`measure`), such as time or speed, over the player's recent wins.
    pub fn typical(&self, measure: fn(&Finish) -> Option<f64>) -> Option<f64> {
        median(self.wins.iter().filter_map(|win| measure(&win.finish)), 1)
    }
}

impl Records {
    /// Returns a player's totals for every category (a level and variant), and detailed statistics for one of them: the
    /// most recently played, preferring those for which `is_asked_for` is true.
    pub async fn statistics(
        &self,
        player: PlayerId,
        is_asked_for: impl Fn(Category) -> bool,
        query: HistoryQuery,
        page: u32,
    ) -> Result<Statistics> {
        let mut summaries = Vec::new();
        for totals in self.store.totals(player).await? {
            let best = self.store.best_time(player, totals.category).await?;
            summaries.push(Summary { totals, best });
        }
        let shown = summaries
            .iter()
            .max_by_key(|Summary { totals, .. }| (is_asked_for(totals.category), totals.last_at));
        let detail = match shown {
            Some(&summary) => Some(self.detail(player, summary, query, page).await?),
            None => None,
        };
        Ok(Statistics { in_play: self.game_store.games_in_play(player).await?, summaries, detail })
    }

    async fn detail(
        &self,
        player: PlayerId,
        summary: Summary,
        query: HistoryQuery,
        page: u32,
    ) -> Result<Detail> {
        let (category, length) = (summary.totals.category, query.games_per_page());
        self.workers.charge(BYTES_PER_GAME * summary.totals.games() as usize);
        let pages = self.store.count_games(player, category, query).await?.div_ceil(length);
        let page = page.min(pages).max(1);
        let history =
            self.store.history(player, category, query, (page - 1) * length..page * length).await?;
        let records = HistoryQuery { show: Show::Records, ..HistoryQuery::default() };
        let mut wins = self.store.history(player, category, records, 0..RECENT_WINS).await?;
        wins.reverse();
        // Recordings are mostly wins that their player chose to keep, so they would always look lucky.
        let has_luck = !category.is_recorded && !category.variant.moves_mines();
        let luck = if has_luck { self.luck(player, category).await? } else { None };
        let bests = self.store.bests(player, category).await?;
        let time = self.time_report(player, category).await?;
        Ok(Detail { summary, wins, luck, time, bests, query, history, page, pages })
    }
}

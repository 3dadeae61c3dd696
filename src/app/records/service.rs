//! The [`Records`] service, and the leaderboards.

use std::sync::Arc;

use quick_cache::sync::Cache;

use crate::app::games::Games;
use crate::app::workers::Workers;
use crate::app::{Clock, Error, Result};
use crate::engine::coach::Risks;
use crate::engine::rules::{Level, Variant};
use crate::model::{Leaderboard, PlayerId, Ranking, Token};
use crate::store::{GameStore, RecordStore};

/// How many top places of each leaderboard the overview page shows.
const LEADERS: usize = 3;

/// Provides leaderboards, statistics and game histories.
pub struct Records {
    pub store: RecordStore,
    pub(in crate::app) game_store: GameStore,
    pub(in crate::app) clock: Clock,
    pub(in crate::app) games: Arc<Games>,
    pub(in crate::app) workers: Arc<Workers>,
    /// A cache, by game id, of the summed chances that a finished game's guesses would hit a mine.
    pub(in crate::app) risks: Arc<Cache<Token, Option<Risks>>>,
    pub(in crate::app) has_public_tables: bool,
}

impl Records {
    /// Returns the first few places of each level's and variant's leaderboard of all-time fastest wins.
    pub async fn leaders(&self, viewer: Option<PlayerId>) -> Result<Vec<(Leaderboard, Ranking)>> {
        let mut all = Vec::new();
        for level in Level::ALL {
            for table in Variant::ALL
                .into_iter()
                .filter(|variant| variant.has_leaderboard())
                .map(|variant| Leaderboard::main(level, variant))
            {
                let mut ranking = self.leaderboard(viewer, table).await?;
                ranking.top.truncate(LEADERS);
                all.push((table, ranking));
            }
        }
        Ok(all)
    }

    pub async fn leaderboard(
        &self,
        viewer: Option<PlayerId>,
        table: Leaderboard,
    ) -> Result<Ranking> {
        if !self.has_public_tables {
            return Err(Error::NoPublicTables);
        }
        let mut ranking = self.store.leaderboard(table, self.clock.today(), viewer).await?;
        self.games.hide_spoilers(viewer, &mut ranking).await?;
        Ok(ranking)
    }
}

//! The leaderboards.

use super::error::{Error, Result};
use super::state::App;
use crate::engine::rules::{Level, Variant};
use crate::model::{Leaderboard, PlayerId, Ranking};

/// How many of each table the overview shows.
const LEADERS: usize = 3;

impl App {
    /// The top of each level's main table, in each variant that has one.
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
        Ok(self.store.leaderboard(table, self.clock.today(), viewer).await?)
    }
}

//! The leaderboards.

use super::error::{Error, Result};
use super::state::App;
use crate::model::{Leaderboard, PlayerId, Ranking};

impl App {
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

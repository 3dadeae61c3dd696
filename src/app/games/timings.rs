//! Measures where the time went in stored wins. It works in the background, so that no move waits for it.

use std::sync::Arc;
use std::time::Duration;

use super::finished::FinishedGame;
use super::service::Games;
use crate::app::workers::Urgency;
use crate::app::{Error, Result};
use crate::engine::rules::TimeSpent;
use crate::model::Token;

const INTERVAL: Duration = Duration::from_secs(3);
/// How many wins are measured between two writes to the database.
const BATCH: u32 = 100;

impl Games {
    /// Measures the wins that are waiting, newest first, until the future is dropped.
    pub async fn keep_measuring(self: Arc<Self>) {
        loop {
            tokio::time::sleep(INTERVAL).await;
            match self.measure_waiting().await {
                // The solver has no time to spare, or this task has used its quota.
                Ok(()) | Err(Error::Busy | Error::TooMuchWork { .. }) => {}
                Err(error) => {
                    tracing::warn!(%error, "wins could not be measured, and will be tried again");
                }
            }
        }
    }

    async fn measure_waiting(&self) -> Result<()> {
        loop {
            let (mut measured, mut outcome) = (Vec::new(), Ok(()));
            for (game, id) in self.record_store.wins_to_measure(BATCH).await? {
                outcome = self.measure(id).await.map(|spent| measured.push((game, spent)));
                if outcome.is_err() {
                    break;
                }
            }
            if measured.is_empty() {
                return outcome;
            }
            self.record_store.save_timings(&measured).await?;
            outcome?;
        }
    }

    /// Returns where a finished game's time went, or `None` if the game cannot be read.
    async fn measure(&self, id: Token) -> Result<Option<TimeSpent>> {
        let game = match self.load_game(id).await {
            Err(error) if error.is_missing_or_damaged() => None,
            saved => FinishedGame::of(saved?),
        };
        let Some(game) = game else { return Ok(None) };
        self.workers
            .solve(Urgency::Page, move |budget| {
                Ok(game.judge(budget).ok().map(|review| game.timing(&review, budget).spent))
            })
            .await
    }
}

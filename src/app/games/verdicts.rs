//! Classifies losses as forced or mistakes. A loss is stored first, so a busy solver only delays its verdict.

use std::sync::Arc;
use std::time::Duration;

use super::live_game::LiveGame;
use super::service::Games;
use crate::app::Result;
use crate::model::{Ending, RowId, Token};

const INTERVAL: Duration = Duration::from_secs(3);

impl Games {
    /// Periodically works out whether each loss that has no verdict yet was avoidable, until the future is dropped.
    pub async fn keep_judging(self: Arc<Self>) {
        loop {
            tokio::time::sleep(INTERVAL).await;
            if let Err(error) = self.judge_waiting().await {
                tracing::warn!(%error, "losses could not be judged, and will be tried again");
            }
        }
    }

    pub(in crate::app) async fn judge_waiting(&self) -> Result<()> {
        for (game, id) in self.record_store.awaiting_verdict().await? {
            self.judge(game, id).await?;
        }
        Ok(())
    }

    async fn judge(&self, game: RowId, id: Token) -> Result<()> {
        let verdict = match self.load_game(id).await.and_then(|saved| LiveGame::replay(&saved)) {
            Ok(lost) => self.coach.answer_question(lost.question()).await.verdict,
            Err(error) if error.is_missing_or_damaged() => Some(Ending::Unjudged),
            Err(error) => return Err(error),
        };
        let Some(verdict) = verdict else { return Ok(()) };
        Ok(self.record_store.give_verdict(game, verdict).await?)
    }
}

//! Finds the mistakes in a player's games, and schedules them to be tried again.

use super::service::Puzzles;
use crate::app::Result;
use crate::app::workers::Urgency;
use crate::engine::coach;
use crate::engine::rules::Square;
use crate::model::{Mistake, PlayerId, RowId, Token};

/// How many of a player's latest games are searched for mistakes.
const GAMES_SEARCHED: u32 = 20;

impl Puzzles {
    /// Stores the mistakes in a player's latest games, and in game `also`, and returns all of their mistakes.
    pub async fn gather_mistakes(
        &self,
        player: PlayerId,
        also: Option<Token>,
    ) -> Result<Vec<Mistake>> {
        for (row_id, id) in self.store.games_to_search(player, GAMES_SEARCHED, also).await? {
            self.search(player, row_id, id).await?;
        }
        Ok(self.store.mistakes(player).await?)
    }

    async fn search(&self, player: PlayerId, row_id: RowId, id: Token) -> Result<()> {
        let found = match self.games.finished(Some(player), id).await {
            Ok(game) => {
                self.workers
                    .solve(Urgency::Page, move |budget| {
                        Ok(coach::mistakes(&game.judge(budget)?, budget))
                    })
                    .await?
            }
            Err(error) if error.is_hidden_for_now() => return Ok(()),
            Err(error) if error.is_missing_or_damaged() => Vec::new(),
            Err(error) => return Err(error),
        };
        Ok(self.store.add_mistakes(player, row_id, &found, self.clock.today()).await?)
    }

    /// Judges the first answer to a mistake that is due, and schedules its return. No `square` counts as a miss.
    pub async fn retry(&self, mistake: &Mistake, square: Option<Square>) -> Result<()> {
        let today = self.clock.today();
        if !mistake.schedule.is_due(today) {
            return Ok(());
        }
        let schedule = mistake.schedule.after(self.judge(&mistake.problem, square).await?, today);
        Ok(self.store.reschedule(mistake, square, schedule).await?)
    }
}

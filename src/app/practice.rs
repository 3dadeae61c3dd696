//! The [`Practice`] service.

use std::sync::Arc;

use super::clock::Clock;
use super::coach::Coach;
use super::error::Result;
use super::games::Games;
use super::workers::{Urgency, Workers};
use crate::engine::coach;
use crate::engine::rules::Square;
use crate::engine::solver::Odds;
use crate::model::{Exercise, PlayerId, RowId, Token};
use crate::store::PlayerStore;

/// How many of a player's latest games are searched for mistakes to turn into practice exercises.
const GAMES_SEARCHED: u32 = 20;

/// Finds mistakes in a player's games, and schedules them to be tried again.
pub struct Practice {
    pub store: PlayerStore,
    pub(super) clock: Clock,
    pub(super) coach: Arc<Coach>,
    pub(super) games: Arc<Games>,
    pub(super) workers: Arc<Workers>,
}

impl Practice {
    /// Saves the mistakes in a player's latest games, and in game `also`, as practice exercises, and returns all of
    /// their exercises.
    pub async fn gather_exercises(
        &self,
        player: PlayerId,
        also: Option<Token>,
    ) -> Result<Vec<Exercise>> {
        for (row_id, id) in self.store.games_to_search(player, GAMES_SEARCHED, also).await? {
            self.search(player, row_id, id).await?;
        }
        Ok(self.store.exercises(player).await?)
    }

    async fn search(&self, player: PlayerId, row_id: RowId, id: Token) -> Result<()> {
        let found = match self.games.finished(Some(player), id).await {
            Ok(game) => {
                let search = self.workers.solve(Urgency::Page, move |budget| {
                    Ok(coach::exercises(&game.judge(budget)?, budget))
                });
                search.await?
            }
            Err(error) if error.is_hidden_for_now() => return Ok(()),
            Err(error) if error.is_missing_or_damaged() => Vec::new(),
            Err(error) => return Err(error),
        };
        Ok(self.store.add_exercises(player, row_id, &found, self.clock.today()).await?)
    }

    /// Schedules a practice exercise's next repetition, by whether the `chosen` square is safe. `None` counts as wrong.
    pub async fn answer(&self, exercise: &Exercise, chosen: Option<Square>) -> Result<()> {
        let odds = self.coach.odds(exercise.board.clone()).await?;
        let is_right = chosen.is_some_and(|square| odds[square] == Some(Odds::Safe));
        let schedule = exercise.schedule.after(is_right, self.clock.today());
        Ok(self.store.reschedule(exercise, schedule).await?)
    }
}

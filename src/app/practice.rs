//! Practice on a player's own mistakes, and their progress through the course.

use std::collections::HashMap;

use super::error::Result;
use super::state::App;
use super::workers::Urgency;
use crate::engine::coach::{self, Feedback, Skill};
use crate::engine::rules::Square;
use crate::engine::solver::Odds;
use crate::model::{Exercise, PlayerId, RowId, Token};

/// How far back a visit looks for mistakes.
const GAMES_SEARCHED: u32 = 20;

impl App {
    /// All of the player's exercises, after searching their latest games, and `also`, for more.
    pub async fn gather_exercises(
        &self,
        player: PlayerId,
        also: Option<Token>,
    ) -> Result<Vec<Exercise>> {
        for (row_id, id) in self.store.games_to_search(player, GAMES_SEARCHED, also).await? {
            self.search(player, row_id, id).await?;
        }
        self.exercises(player).await
    }

    pub async fn exercises(&self, player: PlayerId) -> Result<Vec<Exercise>> {
        Ok(self.store.exercises(player).await?)
    }

    pub async fn exercise(
        &self,
        player: PlayerId,
        game: Token,
        step: u32,
    ) -> Result<Option<Exercise>> {
        Ok(self.store.exercise(player, game, step).await?)
    }

    async fn search(&self, player: PlayerId, row_id: RowId, id: Token) -> Result<()> {
        let found = match self.finished(Some(player), id).await {
            Ok(game) => {
                let search = self.solve(Urgency::Page, move |budget| {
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

    pub async fn feedback(
        &self,
        exercise: &Exercise,
        chosen: Option<Square>,
        tries: u8,
    ) -> Result<Feedback> {
        let board = exercise.board.clone();
        self.solve(Urgency::Page, move |budget| coach::feedback(&board, chosen, tries, budget))
            .await
    }

    /// Asking for the answer counts as a miss.
    pub async fn answer(&self, exercise: &Exercise, chosen: Option<Square>) -> Result<()> {
        let odds = self.odds(exercise.board.clone()).await?;
        let is_right = chosen.is_some_and(|square| odds[square] == Some(Odds::Safe));
        let schedule = exercise.schedule.after(is_right, self.clock.today());
        Ok(self.store.reschedule(exercise, schedule).await?)
    }

    /// By the name of the skill.
    pub async fn lesson_scores(&self, player: Option<PlayerId>) -> Result<HashMap<String, u8>> {
        Ok(self.store.lesson_scores(player).await?)
    }

    pub async fn finish_lesson(&self, player: PlayerId, skill: Skill, score: u8) -> Result<()> {
        Ok(self.store.finish_lesson(player, &skill.to_string(), score).await?)
    }
}

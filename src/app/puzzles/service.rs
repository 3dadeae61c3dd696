//! The [`Puzzles`] service: choosing a puzzle, and judging and explaining an answer.

use std::sync::Arc;

use crate::app::games::Games;
use crate::app::workers::{Urgency, Workers};
use crate::app::{Clock, Error, Result};
use crate::engine::puzzle::{Filter, Problem, Solution, Topic};
use crate::engine::rules::Square;
use crate::model::{Lesson, PlayerId, Puzzle, Token};
use crate::store::{Answer, PuzzleStore};

pub struct Puzzles {
    pub store: PuzzleStore,
    pub(in crate::app) clock: Clock,
    pub(in crate::app) games: Arc<Games>,
    pub(in crate::app) workers: Arc<Workers>,
}

/// Which puzzles a player is working through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Any,
    Topic(Topic),
    Lesson(Lesson),
}

impl Puzzles {
    /// Returns the puzzle that suits the player best among those that they have not tried. Asking again gives the same
    /// one until it is answered, so that a reload is no free skip.
    pub async fn next(&self, player: Option<PlayerId>, wanted: Wanted) -> Result<Puzzle> {
        let (filter, rating) = match wanted {
            Wanted::Any => (Filter::any(), self.store.rating(player).await?.suitable_puzzle()),
            Wanted::Topic(topic) => {
                (Filter::of(&[topic]), self.store.rating(player).await?.suitable_puzzle())
            }
            Wanted::Lesson(lesson) => {
                let progress =
                    self.store.lessons(player).await?.remove(&lesson).unwrap_or_default();
                (lesson.filter(), progress.suitable_puzzle(lesson))
            }
        };
        self.choose(player, filter, rating, None).await
    }

    /// Returns a puzzle, with the lesson that it is being played in. A lesson that it does not belong to is dropped.
    pub async fn find(
        &self,
        id: Token,
        lesson: Option<Lesson>,
    ) -> Result<(Puzzle, Option<Lesson>)> {
        let mut puzzle = self.store.puzzle(id).await?.ok_or(Error::NoSuchPuzzle)?;
        let task = puzzle.problem.task;
        let lesson = lesson.filter(|&lesson| {
            lesson != Lesson::FirstGame && lesson.filter().accepts(puzzle.topics, task)
        });
        puzzle.problem.task = lesson.map_or(task, |lesson| lesson.task(task));
        Ok((puzzle, lesson))
    }

    /// Judges and rates a player's answer, if it is their first to this puzzle. No `square` counts as a miss.
    pub async fn answer(
        &self,
        player: PlayerId,
        puzzle: &Puzzle,
        square: Option<Square>,
        lesson: Option<Lesson>,
    ) -> Result<()> {
        let is_solved = self.judge(&puzzle.problem, square).await?;
        let answer = Answer { player, puzzle, square, is_solved, at: self.clock.now() };
        Ok(self.store.rate_answer(&answer, lesson).await?)
    }

    pub async fn solution(&self, problem: &Problem, chosen: Option<Square>) -> Result<Solution> {
        let problem = problem.clone();
        self.workers.solve(Urgency::Page, move |budget| problem.solution(chosen, budget)).await
    }

    pub(super) async fn judge(&self, problem: &Problem, square: Option<Square>) -> Result<bool> {
        let (Some(square), problem) = (square, problem.clone()) else { return Ok(false) };
        self.workers.solve(Urgency::Click, move |budget| problem.is_right(square, budget)).await
    }
}

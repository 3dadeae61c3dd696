//! Running a sprint.

use super::service::Puzzles;
use crate::app::Result;
use crate::engine::puzzle::{Filter, Task};
use crate::engine::rules::Square;
use crate::model::{PlayerId, Sprint, Token};
use crate::store::Answer;

impl Puzzles {
    /// Starts a sprint, unless the player has one running.
    pub async fn start_sprint(&self, player: PlayerId) -> Result<()> {
        let old = self.store.sprint(Some(player)).await?;
        if old.is_some_and(|sprint| sprint.time_left(self.clock.now()).is_some()) {
            return Ok(());
        }
        let puzzle = self.for_sprint(player, 0, old.map(|sprint| sprint.puzzle)).await?;
        let new = Sprint {
            started_at: self.clock.now(),
            solved: 0,
            misses: 0,
            puzzle,
            earlier_best: old.map_or(0, Sprint::best),
        };
        Ok(self.store.advance_sprint(player, old, new, None).await?)
    }

    /// Judges an answer in a running sprint, and moves on to the next puzzle. It is ignored unless `turn` names
    /// the question that is waiting.
    pub async fn answer_sprint(
        &self,
        player: PlayerId,
        turn: &str,
        (row, col): (usize, usize),
    ) -> Result<()> {
        let (sprint, at) = (self.store.sprint(Some(player)).await?, self.clock.now());
        let Some(old) =
            sprint.filter(|sprint| sprint.turn() == turn && sprint.time_left(at).is_some())
        else {
            return Ok(());
        };
        let (puzzle, _) = self.find(old.puzzle, None).await?;
        let pressed: Option<Square> = puzzle.problem.board.grid().square(row, col);
        let square @ Some(_) = pressed.filter(|&square| puzzle.problem.offers(square)) else {
            return Ok(());
        };
        let is_solved = self.judge(&puzzle.problem, square).await?;
        let (solved, misses) =
            (old.solved + u32::from(is_solved), old.misses + u32::from(!is_solved));
        let new = Sprint {
            solved,
            misses,
            puzzle: self.for_sprint(player, solved, Some(old.puzzle)).await?,
            ..old
        };
        let answer = Answer { player, puzzle: &puzzle, square, is_solved, at };
        Ok(self.store.advance_sprint(player, Some(old), new, Some(&answer)).await?)
    }

    /// Returns the puzzle that follows `solved` right answers. Each asks for a safe square, so no time goes on reading.
    async fn for_sprint(
        &self,
        player: PlayerId,
        solved: u32,
        except: Option<Token>,
    ) -> Result<Token> {
        let filter = Filter { task: Some(Task::Safe), ..Filter::any() };
        Ok(self.choose(Some(player), filter, Sprint::suitable_puzzle(solved), except).await?.id)
    }
}

//! The site's puzzles: adding them, counting them, and choosing one for a player.

use sqlx::{query, query_scalar};

use super::encoding;
use crate::engine::puzzle::{Draft, Filter, Problem, Task, Topics};
use crate::model::{PlayerId, Puzzle, Rating, Token};
use crate::store::columns::integer;
use crate::store::kind::size;
use crate::store::{PuzzleStore, Result};

impl PuzzleStore {
    /// Stores new puzzles under the ids that come with them. A position that is stored already is skipped.
    pub async fn add_puzzles(&self, drafts: &[(Token, Draft)]) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        self.refuse_if_full(&mut transaction).await?;
        for (id, Draft { problem: Problem { board, task }, topics, rating }) in drafts {
            let rating = Rating::of_new_puzzle(*rating);
            let insert = query!(
                "INSERT OR IGNORE INTO puzzles (id, rows, cols, mines, board, task, topics, rating, deviation, volatility)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                id,
                board.grid().rows(),
                board.grid().cols(),
                integer(board.size().mines()),
                board.glyphs(),
                task,
                topics,
                rating.points,
                rating.deviation,
                rating.volatility
            );
            insert.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Returns how many puzzles nobody has tried yet, for each set of topics and task.
    pub async fn unplayed(&self) -> Result<Vec<(Topics, Task, usize)>> {
        let select = query!(
            r#"SELECT topics AS "topics!", task AS "task!", count(*) AS "count!: u16"
               FROM puzzles WHERE attempts = 0 GROUP BY topics, task"#
        );
        let rows = select.fetch_all(&self.readers).await?.into_iter();
        Ok(rows.map(|row| (row.topics, row.task, row.count.into())).collect())
    }

    pub async fn puzzle(&self, id: Token) -> Result<Option<Puzzle>> {
        let select = query!(
            r#"SELECT key AS "key!", rows, cols, mines, board, task, topics, rating, deviation, volatility
               FROM puzzles WHERE id = ?"#,
            id
        );
        let Some(row) = select.fetch_optional(&self.readers).await? else { return Ok(None) };
        Ok(Some(Puzzle {
            row_id: row.key,
            id,
            problem: Problem {
                board: encoding::board(&row.board, size(row.rows, row.cols, row.mines))?,
                task: row.task,
            },
            topics: row.topics,
            rating: Rating {
                points: row.rating,
                deviation: row.deviation,
                volatility: row.volatility,
            },
        }))
    }

    /// Returns the puzzle nearest to `rating` that `filter` accepts and the player has not tried, leaving out `except`.
    pub async fn nearest_untried(
        &self,
        player: Option<PlayerId>,
        filter: Filter,
        rating: f64,
        except: Option<Token>,
    ) -> Result<Option<Puzzle>> {
        // The nearest on each side is found on its own, so that each search of the index can stop at its first row.
        let select = query_scalar!(
            r#"WITH untried AS NOT MATERIALIZED (
                   SELECT id, rating FROM puzzles INDEXED BY puzzles_by_rating
                   WHERE topics & ?2 AND NOT topics & ?3 AND task = ifnull(?4, task) AND id IS NOT ?6
                     AND NOT EXISTS (SELECT 1 FROM puzzle_attempts WHERE player = ?1 AND puzzle = puzzles.key))
               SELECT id AS "id!: Token" FROM (
                   SELECT * FROM (SELECT * FROM untried WHERE rating >= ?5 ORDER BY rating LIMIT 1)
                   UNION ALL
                   SELECT * FROM (SELECT * FROM untried WHERE rating < ?5 ORDER BY rating DESC LIMIT 1))
               ORDER BY abs(rating - ?5) LIMIT 1"#,
            player,
            filter.any_of,
            filter.none_of,
            filter.task,
            rating,
            except
        );
        match select.fetch_optional(&self.readers).await? {
            Some(id) => self.puzzle(id).await,
            None => Ok(None),
        }
    }
}

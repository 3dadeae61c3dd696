//! Players' first answers to puzzles, and the ratings that follow from them.

use sqlx::{SqliteConnection, query, query_as};

use super::{encoding, lessons};
use crate::engine::rules::{Grid, Square};
use crate::model::{Lesson, PlayerId, Puzzle, PuzzleAttempt, Rating, Timestamp, Token};
use crate::store::{PuzzleStore, Result};

/// An answer that has been judged, and is ready to store.
pub struct Answer<'a> {
    pub player: PlayerId,
    pub puzzle: &'a Puzzle,
    pub square: Option<Square>,
    pub is_solved: bool,
    pub at: Timestamp,
}

impl PuzzleStore {
    /// Stores an answer, rates the player and the puzzle, and moves `lesson` on. It does nothing if the player has
    /// answered this puzzle before.
    pub async fn rate_answer(&self, answer: &Answer<'_>, lesson: Option<Lesson>) -> Result<()> {
        let (player, key) = (answer.player, answer.puzzle.row_id);
        let mut transaction = self.writer.begin().await?;
        let select = query_as!(
            Rating,
            "SELECT rating AS points, deviation, volatility FROM puzzles WHERE key = ?",
            key
        );
        let (before, puzzle) = (
            rating_of(&mut transaction, Some(player)).await?,
            select.fetch_one(&mut *transaction).await?,
        );
        let (after, puzzle) = before.after(puzzle, answer.is_solved);
        if !insert(&mut transaction, answer, Some((before.points, after.points))).await? {
            return Ok(());
        }
        let steps = [
            query!(
                "REPLACE INTO puzzle_ratings VALUES (?, ?, ?, ?)",
                player,
                after.points,
                after.deviation,
                after.volatility
            ),
            query!(
                "UPDATE puzzles SET rating = ?, deviation = ?, volatility = ? WHERE key = ?",
                puzzle.points,
                puzzle.deviation,
                puzzle.volatility,
                key
            ),
        ];
        for step in steps {
            step.execute(&mut *transaction).await?;
        }
        if let Some(lesson) = lesson {
            let progress = lessons::load(&mut transaction, Some(player))
                .await?
                .remove(&lesson)
                .unwrap_or_default();
            lessons::save(&mut transaction, player, lesson, progress.after(answer.is_solved))
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn rating(&self, player: Option<PlayerId>) -> Result<Rating> {
        rating_of(&mut *self.readers.acquire().await?, player).await
    }

    /// Returns the player's last `limit` attempts, oldest first. With `puzzle`, it returns only the attempt at that one.
    pub async fn attempts(
        &self,
        player: Option<PlayerId>,
        puzzle: Option<Token>,
        limit: u32,
    ) -> Result<Vec<PuzzleAttempt>> {
        let select = query!(
            r#"SELECT id, rows, cols, at, answer, is_solved, rating_before, rating_after
               FROM puzzle_attempts CROSS JOIN puzzles ON puzzles.key = puzzle
               WHERE player = ?1 AND (?2 IS NULL OR puzzle = (SELECT key FROM puzzles WHERE id = ?2))
               ORDER BY puzzle_attempts.key DESC LIMIT ?3"#,
            player,
            puzzle,
            limit
        );
        let rows = select.fetch_all(&self.readers).await?.into_iter().rev();
        let attempts = rows.map(|row| PuzzleAttempt {
            puzzle: row.id,
            at: row.at,
            answer: Grid::new(row.rows.into(), row.cols.into())
                .and_then(|grid| encoding::square_at(row.answer, grid)),
            is_solved: row.is_solved,
            ratings: row.rating_before.zip(row.rating_after),
        });
        Ok(attempts.collect())
    }
}

async fn rating_of(db: &mut SqliteConnection, player: Option<PlayerId>) -> Result<Rating> {
    let select = query_as!(
        Rating,
        "SELECT rating AS points, deviation, volatility FROM puzzle_ratings WHERE player = ?",
        player
    );
    Ok(select.fetch_optional(db).await?.unwrap_or(Rating::NEW_PLAYER))
}

/// Stores an answer with the player's ratings before and after it. Returns `false` if they had answered that puzzle.
pub(super) async fn insert(
    db: &mut SqliteConnection,
    answer: &Answer<'_>,
    ratings: Option<(f64, f64)>,
) -> Result<bool> {
    let (key, (before, after)) = (answer.puzzle.row_id, ratings.unzip());
    let insert = query!(
        "INSERT OR IGNORE INTO puzzle_attempts (player, puzzle, at, answer, is_solved, rating_before, rating_after)
         VALUES (?, ?, ?, ?, ?, ?, ?)",
        answer.player,
        key,
        answer.at,
        encoding::index_of(answer.square, answer.puzzle.problem.board.grid()),
        answer.is_solved,
        before,
        after
    );
    let is_first = insert.execute(&mut *db).await?.rows_affected() == 1;
    query!("UPDATE puzzles SET attempts = attempts + ? WHERE key = ?", is_first, key)
        .execute(db)
        .await?;
    Ok(is_first)
}

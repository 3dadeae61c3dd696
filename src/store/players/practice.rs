//! A player's practice exercises, and their lesson scores.

use std::collections::HashMap;

use sqlx::{query, query_scalar};

use crate::engine::rules::{Board, Cell, Size};
use crate::model::{Day, Exercise, PlayerId, RowId, Schedule, Token};
use crate::store::PlayerStore;
use crate::store::error::{Error, Result, unless_damaged};
use crate::store::kind::kind_of;

/// The most practice positions kept for a player. Learnt ones are deleted first, and then those of the oldest games.
const MAX_EXERCISES: u32 = 100;

impl PlayerStore {
    /// Returns the player's recent finished games that have not yet been searched for mistakes to practise.
    pub async fn games_to_search(
        &self,
        player: PlayerId,
        latest: u32,
        also: Option<Token>,
    ) -> Result<Vec<(RowId, Token)>> {
        // The games considered are the `latest` most recent ones, and the game `also`.
        let select = query!(
            r#"SELECT key AS "key!", id AS "id!" FROM games
               WHERE key IN (SELECT key FROM games WHERE player = ?1 AND id = ?3
                             UNION
                             SELECT * FROM (SELECT key FROM games WHERE player = ?1 ORDER BY key DESC LIMIT ?2))
                 AND is_over AND NOT EXISTS (SELECT 1 FROM searched_games WHERE game = key)"#,
            player,
            latest,
            also
        );
        let rows = select.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|row| (row.key, row.id)).collect())
    }

    /// Stores the practice positions found in a game. Does nothing if that game has been searched for them before.
    pub async fn add_exercises(
        &self,
        player: PlayerId,
        game: RowId,
        found: &[(u32, Board)],
        today: Day,
    ) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        let mark = query!("INSERT OR IGNORE INTO searched_games VALUES (?)", game);
        if mark.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(());
        }
        for (step, board) in found {
            let insert = query!(
                "INSERT INTO exercises (game, step, player, board, due) VALUES (?, ?, ?, ?, ?)",
                game,
                step,
                player,
                board.glyphs(),
                today
            );
            insert.execute(&mut *transaction).await?;
        }
        let trim = query!(
            "DELETE FROM exercises WHERE rowid IN (
                 SELECT rowid FROM exercises WHERE player = ?
                 ORDER BY game = ? DESC, due IS NULL, game DESC LIMIT -1 OFFSET ?)",
            player,
            game,
            MAX_EXERCISES
        );
        trim.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Returns the practice positions taken from the player's games, latest game first, and then in the order of play.
    pub async fn exercises(&self, player: PlayerId) -> Result<Vec<Exercise>> {
        let select = query_scalar!(
            "SELECT DISTINCT game FROM exercises WHERE player = ? ORDER BY game DESC",
            player
        );
        let mut all = Vec::new();
        for game in select.fetch_all(&self.readers).await? {
            all.extend(unless_damaged(self.exercises_of(game).await)?.unwrap_or_default());
        }
        Ok(all)
    }

    pub async fn exercise(
        &self,
        player: PlayerId,
        id: Token,
        step: u32,
    ) -> Result<Option<Exercise>> {
        let select = query_scalar!("SELECT key FROM games WHERE player = ? AND id = ?", player, id);
        let Some(game) = select.fetch_optional(&self.readers).await? else { return Ok(None) };
        Ok(self.exercises_of(game).await?.into_iter().find(|exercise| exercise.step == step))
    }

    /// Returns one game's practice positions. Games are read one at a time, since a damaged row fails a whole query.
    async fn exercises_of(&self, game: RowId) -> Result<Vec<Exercise>> {
        let select = query!(
            "SELECT id, step, board, gaps, due, level, rows, cols, mines, variant
             FROM exercises JOIN games ON key = game WHERE game = ? ORDER BY step",
            game
        );
        let rows = select.fetch_all(&self.readers).await?.into_iter();
        rows.map(|row| {
            let kind = kind_of!(row)?;
            let board = decode(&row.board, kind.size).ok_or(Error::Corrupt("exercise"))?;
            let schedule = Schedule { gaps: row.gaps, due: row.due };
            Ok(Exercise { row_id: game, game: row.id, step: row.step, kind, board, schedule })
        })
        .collect()
    }

    pub async fn reschedule(
        &self,
        exercise: &Exercise,
        Schedule { gaps, due }: Schedule,
    ) -> Result<()> {
        let update = query!(
            "UPDATE exercises SET gaps = ?, due = ? WHERE game = ? AND step = ?",
            gaps,
            due,
            exercise.row_id,
            exercise.step
        );
        update.execute(&self.writer.pool).await?;
        Ok(())
    }

    /// Returns the player's best score in each lesson, keyed by the name of the lesson's skill.
    pub async fn lesson_scores(&self, player: Option<PlayerId>) -> Result<HashMap<String, u8>> {
        let select = query!("SELECT skill, score FROM lessons WHERE player = ?", player);
        let rows = select.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|row| (row.skill, row.score)).collect())
    }

    /// Stores the player's score in a lesson, unless they already have a better one.
    pub async fn finish_lesson(&self, player: PlayerId, skill: &str, score: u8) -> Result<()> {
        let insert = query!(
            "INSERT INTO lessons VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET score = max(score, excluded.score)",
            player,
            skill,
            score
        );
        insert.execute(&self.writer.pool).await?;
        Ok(())
    }
}

fn decode(glyphs: &str, size: Size) -> Option<Board> {
    let cells: Vec<Cell> = glyphs.chars().map(Cell::from_glyph).collect::<Option<_>>()?;
    (cells.len() == size.grid().area()).then(|| Board::of(size, cells))
}

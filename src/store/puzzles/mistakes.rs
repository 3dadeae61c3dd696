//! The puzzles made from a player's own mistakes. Their table is called `exercises`.

use sqlx::{query, query_scalar};

use super::encoding;
use crate::engine::puzzle::{Problem, Task};
use crate::engine::rules::{Board, Square};
use crate::model::{Day, Mistake, PlayerId, RowId, Schedule, Token};
use crate::store::PuzzleStore;
use crate::store::error::{Result, unless_damaged};
use crate::store::kind::kind_of;

/// The most mistakes kept for a player. Learnt ones are deleted first, and then those of the oldest games.
const MAX_MISTAKES: u32 = 100;

impl PuzzleStore {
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
                 AND is_over AND NOT EXISTS (SELECT 1 FROM searched_games WHERE game = key)
               ORDER BY key"#,
            player,
            latest,
            also
        );
        let rows = select.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|row| (row.key, row.id)).collect())
    }

    /// Stores the mistakes found in a game, unless it has been searched before. A position that the player already has
    /// is skipped, because "Play from here" copies a game's mistakes along with its moves.
    pub async fn add_mistakes(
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
                "INSERT INTO exercises (game, step, player, board, due) SELECT ?1, ?2, ?3, ?4, ?5
                 WHERE NOT EXISTS (SELECT 1 FROM exercises WHERE player = ?3 AND board = ?4)",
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
            MAX_MISTAKES
        );
        trim.execute(&mut *transaction).await?;
        Ok(transaction.commit().await?)
    }

    /// Returns the player's mistakes, latest game first, and then in the order of play.
    pub async fn mistakes(&self, player: PlayerId) -> Result<Vec<Mistake>> {
        let select = query_scalar!(
            "SELECT DISTINCT game FROM exercises WHERE player = ? ORDER BY game DESC",
            player
        );
        let mut all = Vec::new();
        for game in select.fetch_all(&self.readers).await? {
            all.extend(unless_damaged(self.mistakes_in(game).await)?.unwrap_or_default());
        }
        Ok(all)
    }

    pub async fn mistake(&self, player: PlayerId, id: Token, step: u32) -> Result<Option<Mistake>> {
        let select = query_scalar!("SELECT key FROM games WHERE player = ? AND id = ?", player, id);
        let Some(game) = select.fetch_optional(&self.readers).await? else { return Ok(None) };
        Ok(self.mistakes_in(game).await?.into_iter().find(|mistake| mistake.step == step))
    }

    /// Returns one game's mistakes. Games are read one at a time, since a damaged row fails a whole query.
    async fn mistakes_in(&self, game: RowId) -> Result<Vec<Mistake>> {
        let select = query!(
            "SELECT id, step, board, gaps, due, answer, level, rows, cols, mines, variant
             FROM exercises JOIN games ON key = game WHERE game = ? ORDER BY step",
            game
        );
        let rows = select.fetch_all(&self.readers).await?.into_iter();
        rows.map(|row| {
            let kind = kind_of!(row)?;
            Ok(Mistake {
                row_id: game,
                game: row.id,
                step: row.step,
                kind,
                problem: Problem {
                    board: encoding::board(&row.board, Some(kind.size))?,
                    task: Task::Safe,
                },
                schedule: Schedule { gaps: row.gaps, due: row.due },
                answer: encoding::square_at(row.answer, kind.size.grid()),
            })
        })
        .collect()
    }

    /// Stores an answer to `mistake`, and when it next returns. It does nothing if another answer was stored first.
    pub async fn reschedule(
        &self,
        mistake: &Mistake,
        answer: Option<Square>,
        Schedule { gaps, due }: Schedule,
    ) -> Result<()> {
        let update = query!(
            "UPDATE exercises SET gaps = ?, due = ?, answer = ? WHERE game = ? AND step = ? AND due IS ?",
            gaps,
            due,
            encoding::index_of(answer, mistake.kind.size.grid()),
            mistake.row_id,
            mistake.step,
            mistake.schedule.due
        );
        update.execute(&self.writer.pool).await?;
        Ok(())
    }
}

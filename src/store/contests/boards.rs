//! Making and finding contests.

use sqlx::{query, query_scalar};

use crate::engine::rules::{Kind, Level};
use crate::model::{Contest, ContestKind, Day, FixedBoard, RowId, Timestamp, Token};
use crate::store::columns::integer;
use crate::store::games::{FORMAT, encode_layout};
use crate::store::kind::{contest_kind, kind_of};
use crate::store::{ContestStore, Result};

impl ContestStore {
    pub async fn daily(&self, day: Day, level: Level) -> Result<Option<Contest>> {
        let select =
            query_scalar!("SELECT id FROM contests WHERE day = ? AND level = ?", day, level);
        match select.fetch_optional(&self.readers).await? {
            Some(id) => self.contest(id).await,
            None => Ok(None),
        }
    }

    pub async fn contest(&self, id: Token) -> Result<Option<Contest>> {
        let select = query!(
            r#"SELECT key AS "key!", day, level, rows, cols, mines, variant
               FROM contests WHERE id = ?"#,
            id
        );
        let row = select.fetch_optional(&self.readers).await?;
        row.map(|row| {
            Ok(Contest {
                row_id: row.key,
                id,
                kind: contest_kind(row.day),
                game_kind: kind_of!(row)?,
            })
        })
        .transpose()
    }

    /// Stores and returns a daily board. If another request stored one for this day and level first, returns that one.
    pub async fn create_daily(
        &self,
        id: Token,
        day: Day,
        game_kind: Kind,
        FixedBoard { layout, first }: &FixedBoard,
    ) -> Result<Contest> {
        let mut transaction = self.writer.begin().await?;
        let insert = query!(
            "INSERT INTO contests
                 (id, day, level, rows, cols, mines, variant, format, first_row, first_col, layout)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT (day, level) DO UPDATE SET id = id RETURNING key, id",
            id,
            day,
            game_kind.level,
            game_kind.size.grid().rows(),
            game_kind.size.grid().cols(),
            integer(game_kind.size.mines()),
            game_kind.variant,
            FORMAT,
            first.row(),
            first.col(),
            encode_layout(layout)
        );
        let row = insert.fetch_one(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(Contest { row_id: row.key, id: row.id, kind: ContestKind::Daily(day), game_kind })
    }

    /// Creates the challenge `id` with a finished game as its first entry, and returns `id`. If the game is already in
    /// a challenge, returns that challenge's id instead.
    pub async fn create_challenge(&self, id: Token, game: RowId, now: Timestamp) -> Result<Token> {
        let mut transaction = self.writer.begin().await?;
        let existing = query_scalar!(
            "SELECT id FROM entries JOIN contests ON key = contest WHERE game = ? AND day IS NULL",
            game
        );
        if let Some(id) = existing.fetch_optional(&mut *transaction).await? {
            return Ok(id);
        }
        let insert = query!(
            "INSERT INTO contests
                 (id, made_at,
                  level, rows, cols, mines, variant, format, first_row, first_col, layout)
             SELECT ?, ?, level, rows, cols, mines, variant, format, first_row, first_col, layout
             FROM games WHERE key = ?",
            id,
            now,
            game
        );
        let contest = insert.execute(&mut *transaction).await?.last_insert_rowid();
        let enter = query!(
            "INSERT INTO entries (contest, player, game)
             SELECT ?, player, key FROM games WHERE key = ?",
            contest,
            game
        );
        enter.execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(id)
    }
}

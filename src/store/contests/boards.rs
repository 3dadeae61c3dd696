//! Boards that several players are given: each day's, and challenges.

use crate::model::{ContestName, Day, FixedBoard, GameRecord, Token};
use crate::rules::{Kind, Level};
use crate::store::database::{Store, integer};
use crate::store::error::{Error, Result};
use crate::store::games::{BoardRow, FORMAT, encode_layout};

#[derive(Clone, Debug)]
pub struct Contest {
    pub key: i64,
    pub name: ContestName,
    pub kind: Kind,
    /// Only the store may deal it.
    pub fixed: FixedBoard,
}

#[derive(sqlx::FromRow)]
struct ContestRow {
    key: i64,
    #[sqlx(flatten)]
    name: ContestName,
    #[sqlx(flatten)]
    board: BoardRow,
}

impl ContestRow {
    fn read(self) -> Result<Contest> {
        let (kind, Some(layout), Some(first)) = self.board.read()? else {
            return Err(Error::Corrupt("contest"));
        };
        Ok(Contest { key: self.key, name: self.name, kind, fixed: FixedBoard { layout, first } })
    }
}

impl Store {
    pub async fn daily(&self, day: Day, level: Level) -> Result<Option<Contest>> {
        let select = sqlx::query_as("SELECT * FROM contests WHERE day = ? AND level = ?");
        let row = select.bind(day).bind(<&str>::from(level)).fetch_optional(&self.readers).await?;
        row.map(ContestRow::read).transpose()
    }

    pub async fn challenge(&self, id: &Token) -> Result<Option<Contest>> {
        let select = sqlx::query_as("SELECT * FROM contests WHERE id = ? AND day IS NULL");
        select.bind(id).fetch_optional(&self.readers).await?.map(ContestRow::read).transpose()
    }

    /// If another request got there first, its board stands and is returned.
    pub async fn create_daily(
        &self,
        id: &Token,
        day: Day,
        kind: Kind,
        fixed: &FixedBoard,
    ) -> Result<Contest> {
        let mut transaction = self.write().await?;
        let row: ContestRow = sqlx::query_as(
            "INSERT INTO contests
                 (id, day, level, rows, cols, mines, no_guess, format, first_row, first_col, layout)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT (day, level) DO UPDATE SET id = id RETURNING *",
        )
        .bind(id)
        .bind(day)
        .bind(kind.level.map(<&str>::from))
        .bind(kind.size.grid().rows())
        .bind(kind.size.grid().cols())
        .bind(integer(kind.size.mines()))
        .bind(kind.variant.is_no_guess())
        .bind(FORMAT)
        .bind(fixed.first.row())
        .bind(fixed.first.col())
        .bind(encode_layout(&fixed.layout))
        .fetch_one(&mut *transaction)
        .await?;
        transaction.commit().await?;
        row.read()
    }

    /// Makes a finished game the first entry of a new challenge called `id`, unless it is in one
    /// already. Returns the id of the challenge that it is in.
    pub async fn create_challenge(&self, id: &Token, game: &GameRecord) -> Result<Token> {
        let mut transaction = self.write().await?;
        let select = sqlx::query_scalar(
            "SELECT id FROM entries JOIN contests ON key = contest WHERE game = ? AND day IS NULL",
        );
        if let Some(id) = select.bind(game.key).fetch_optional(&mut *transaction).await? {
            return Ok(id);
        }
        sqlx::query(
            "INSERT INTO contests
                 (id, level, rows, cols, mines, no_guess, format, first_row, first_col, layout)
             SELECT ?1, level, rows, cols, mines, no_guess, format, first_row, first_col, layout
             FROM games WHERE key = ?2;
             INSERT INTO entries (contest, player, game)
             SELECT last_insert_rowid(), player, key FROM games WHERE key = ?2",
        )
        .bind(id)
        .bind(game.key)
        .execute(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(id.clone())
    }
}

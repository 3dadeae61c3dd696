//! Creating, finding and loading games.

use std::collections::HashMap;

use super::encoding::{FORMAT, decode_layout, decode_moves};
use super::{Error, GameResult, PlayerId, Result, Store, Timestamp, Token, integer, results};
use crate::rules::{Grid, Kind, Layout, Size, TimedMove};

/// What never changes about a game.
#[derive(Clone, Debug)]
pub struct GameRecord {
    pub(super) key: i64,
    pub id: Token,
    pub owner: PlayerId,
    pub kind: Kind,
}

/// Everything that is stored about a game.
#[derive(Debug)]
pub struct SavedGame {
    pub record: GameRecord,
    pub started_at: Option<Timestamp>,
    pub layout: Option<Layout>,
    pub log: Vec<TimedMove>,
    /// How many moves of each page have been applied.
    pub pages: HashMap<Token, u32>,
    pub result: Option<GameResult>,
}

#[derive(sqlx::FromRow)]
struct GameRow {
    key: i64,
    player: PlayerId,
    level: Option<String>,
    rows: u8,
    cols: u8,
    mines: u16,
    no_guess: bool,
    format: i64,
    started_at: Option<Timestamp>,
    layout: Option<Vec<u8>>,
}

impl GameRow {
    fn kind(&self) -> Option<Kind> {
        let size = Size::new(Grid::new(self.rows.into(), self.cols.into())?, self.mines.into())?;
        Some(Kind {
            level: self.level.as_deref().map(str::parse).transpose().ok()?,
            size,
            no_guess: self.no_guess,
        })
    }
}

impl Store {
    /// Stores a new game as `id` and returns that. If the player has a game with this `ticket`
    /// already, it stores nothing and returns that game's id.
    pub async fn create_game(
        &self,
        id: &Token,
        owner: PlayerId,
        kind: Kind,
        ticket: Option<&Token>,
        now: Timestamp,
    ) -> Result<Token> {
        let mut transaction = self.write().await?;
        let id = sqlx::query_scalar(
            "INSERT INTO games
                 (id, player, ticket, level, rows, cols, mines, no_guess, format, created_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
             ON CONFLICT (player, ticket) WHERE ticket IS NOT NULL DO UPDATE SET id = id
             RETURNING id",
        )
        .bind(id)
        .bind(owner)
        .bind(ticket)
        .bind(kind.level.map(<&str>::from))
        .bind(kind.size.grid().rows())
        .bind(kind.size.grid().cols())
        .bind(integer(kind.size.mines()))
        .bind(kind.no_guess)
        .bind(FORMAT)
        .bind(now)
        .fetch_one(&mut *transaction)
        .await?;
        transaction.commit().await?;
        Ok(id)
    }

    /// The game that the player was dealt last.
    pub async fn current_game(&self, player: PlayerId) -> Result<Option<Token>> {
        let select =
            sqlx::query_scalar("SELECT id FROM games WHERE player = ? ORDER BY key DESC LIMIT 1");
        Ok(select.bind(player).fetch_optional(&self.readers).await?)
    }

    pub async fn load_game(&self, id: &Token) -> Result<Option<SavedGame>> {
        let mut snapshot = self.readers.begin().await?;
        let row: Option<GameRow> = sqlx::query_as(
            "SELECT key, player, level, rows, cols, mines, no_guess, format, started_at, layout
             FROM games WHERE id = ?",
        )
        .bind(id)
        .fetch_optional(&mut *snapshot)
        .await?;
        let Some(row) = row else { return Ok(None) };
        let chunks: Vec<Vec<u8>> =
            sqlx::query_scalar("SELECT moves FROM log_chunks WHERE game = ? ORDER BY chunk")
                .bind(row.key)
                .fetch_all(&mut *snapshot)
                .await?;
        let pages: Vec<(Token, u32)> =
            sqlx::query_as("SELECT page, applied FROM pages WHERE game = ?")
                .bind(row.key)
                .fetch_all(&mut *snapshot)
                .await?;
        let result = results::load(&mut snapshot, row.key).await?;

        let kind = row.kind().filter(|_| row.format == FORMAT).ok_or(Error::Corrupt("game"))?;
        let layout = row
            .layout
            .map(|bytes| decode_layout(&bytes, kind.size).ok_or(Error::Corrupt("layout")));
        Ok(Some(SavedGame {
            record: GameRecord { key: row.key, id: id.clone(), owner: row.player, kind },
            started_at: row.started_at,
            layout: layout.transpose()?,
            log: decode_moves(&chunks.concat(), kind.size.grid()).ok_or(Error::Corrupt("log"))?,
            pages: pages.into_iter().collect(),
            result,
        }))
    }
}

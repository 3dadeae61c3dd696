//! Saving what one request did to a game, all or nothing.

use std::time::Duration;

use sqlx::SqliteConnection;

use super::encoding::{encode_layout, encode_moves};
use super::{Finish, GameRecord, GameResult, Result, Store, Timestamp, Token, results};
use crate::rules::{Layout, Square, TimedMove};

/// A new chunk begins about this often, so a move costs the same however long the log is.
const MOVES_PER_CHUNK: u32 = 64;

#[derive(Debug)]
pub struct Progress {
    /// The length of the log before these moves.
    pub revision: u32,
    /// The time of the last move before these.
    pub previous_at: Duration,
    pub moves: Vec<TimedMove>,
    /// The page that sent them, and how many of its moves have now been applied.
    pub page: Option<(Token, u32)>,
    /// The mines, if these moves laid them.
    pub layout: Option<Layout>,
    pub start: Option<Start>,
    pub finish: Option<Finish>,
}

/// The first open.
#[derive(Debug)]
pub struct Start {
    pub at: Timestamp,
    pub first: Square,
}

impl Store {
    /// Returns the game's result, if these moves ended it.
    pub async fn save_progress(
        &self,
        game: &GameRecord,
        progress: &Progress,
    ) -> Result<Option<GameResult>> {
        let mut transaction = self.write().await?;
        if let Some(layout) = &progress.layout {
            let update = sqlx::query("UPDATE games SET layout = ? WHERE key = ?");
            update.bind(encode_layout(layout)).bind(game.key).execute(&mut *transaction).await?;
        }
        if let Some(start) = &progress.start {
            save_start(&mut transaction, game, start).await?;
        }
        append_moves(&mut transaction, game, progress).await?;
        let mut result = None;
        if let Some(finish) = progress.finish {
            result = Some(results::insert(&mut transaction, game, finish).await?);
            let forget_pages = sqlx::query("DELETE FROM pages WHERE game = ?").bind(game.key);
            forget_pages.execute(&mut *transaction).await?;
        } else if let Some((page, applied)) = &progress.page {
            sqlx::query("INSERT OR REPLACE INTO pages (game, page, applied) VALUES (?, ?, ?)")
                .bind(game.key)
                .bind(page)
                .bind(applied)
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        Ok(result)
    }
}

async fn save_start(db: &mut SqliteConnection, game: &GameRecord, start: &Start) -> Result<()> {
    sqlx::query("UPDATE games SET started_at = ?, first_row = ?, first_col = ? WHERE key = ?")
        .bind(start.at)
        .bind(start.first.row())
        .bind(start.first.col())
        .bind(game.key)
        .execute(db)
        .await?;
    Ok(())
}

async fn append_moves(
    db: &mut SqliteConnection,
    game: &GameRecord,
    progress: &Progress,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO log_chunks (game, chunk, moves) VALUES (?, ?, ?)
         ON CONFLICT DO UPDATE SET moves = CAST(moves || excluded.moves AS BLOB)",
    )
    .bind(game.key)
    .bind(progress.revision / MOVES_PER_CHUNK)
    .bind(encode_moves(&progress.moves, progress.previous_at))
    .execute(db)
    .await?;
    Ok(())
}

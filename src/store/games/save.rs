//! Saving what requests did to games, each all or nothing.
//!
//! A commit costs far more than a row. So one task takes every save that is waiting and commits
//! them together, and only then are they answered. A save that comes alone waits for no other.

use std::sync::Arc;
use std::time::Duration;

use sqlx::{QueryBuilder, SqliteConnection, SqlitePool};
use tokio::sync::{mpsc, oneshot};

use super::encoding::{encode_layout, encode_moves};
use crate::model::{Finish, GameRecord, GameResult, Timestamp, Token};
use crate::rules::{Game, Layout, Square, TimedMove};
use crate::store::database::{Store, begin_writing};
use crate::store::error::{Error, Result};
use crate::store::records::results;

/// A new chunk begins about this often, so a move costs the same however long the log is.
const MOVES_PER_CHUNK: u32 = 64;
const SAVES_PER_COMMIT: usize = 1024;
/// Each number of rows is a statement of its own, which is prepared once and kept.
const ROWS_PER_STATEMENT: usize = 24;

#[derive(Debug)]
pub struct Save {
    game: i64,
    /// The length of the log before these moves.
    revision: u32,
    /// The time of the last move before these.
    previous_at: Duration,
    pub moves: Vec<TimedMove>,
    /// The page that sent them, and how many of its moves have now been applied.
    pub sender: Option<(Token, u32)>,
    /// The mines, if these moves laid them.
    pub layout: Option<Layout>,
    pub start: Option<Start>,
    pub finish: Option<Finish>,
}

impl Save {
    /// Nothing yet, from where `game` stands.
    pub fn new(record: &GameRecord, game: &Game) -> Self {
        Self {
            game: record.key,
            revision: game.revision(),
            previous_at: game.last_move_at(),
            moves: Vec::new(),
            sender: None,
            layout: None,
            start: None,
            finish: None,
        }
    }
}

/// The first open.
#[derive(Debug)]
pub struct Start {
    pub at: Timestamp,
    pub first: Square,
}

/// The game's result, if these moves ended it.
type Saved = Result<Option<GameResult>>;

#[derive(Clone, Debug)]
pub struct Queue(mpsc::Sender<(Save, oneshot::Sender<Saved>)>);

impl Queue {
    pub fn start(writer: SqlitePool) -> Self {
        let (sender, mut receiver) = mpsc::channel::<(_, oneshot::Sender<_>)>(SAVES_PER_COMMIT);
        tokio::spawn(async move {
            let mut waiting = Vec::new();
            while receiver.recv_many(&mut waiting, SAVES_PER_COMMIT).await > 0 {
                let (saves, replies): (Vec<_>, Vec<_>) = waiting.drain(..).unzip();
                for (reply, outcome) in replies.into_iter().zip(save_all(&writer, &saves).await) {
                    reply.send(outcome).ok();
                }
            }
        });
        Self(sender)
    }
}

impl Store {
    pub async fn save(&self, save: Save) -> Saved {
        let (reply, saved) = oneshot::channel();
        // If the task has gone, so has `reply`, and the wait below says so.
        self.saves.0.send((save, reply)).await.ok();
        saved.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }
}

async fn save_all(writer: &SqlitePool, saves: &[Save]) -> Vec<Saved> {
    match commit(writer, saves).await {
        Ok(results) => results.into_iter().map(Ok).collect(),
        Err(error) if error.is_outage() => {
            let error = Arc::new(error);
            saves.iter().map(|_| Err(Error::Shared(Arc::clone(&error)))).collect()
        }
        // One game is at fault, most likely by having been deleted. The others must not share that.
        Err(_) => {
            let mut outcomes = Vec::new();
            for alone in saves.chunks(1) {
                outcomes
                    .push(commit(writer, alone).await.map(|mut results| results.pop().flatten()));
            }
            outcomes
        }
    }
}

async fn commit(writer: &SqlitePool, saves: &[Save]) -> Result<Vec<Option<GameResult>>> {
    let mut transaction = begin_writing(writer).await?;
    for some in saves.chunks(ROWS_PER_STATEMENT) {
        append_moves(&mut transaction, some).await?;
        count_moves(&mut transaction, some).await?;
    }
    let mut results = Vec::with_capacity(saves.len());
    for save in saves {
        if let Some(start) = &save.start {
            save_start(&mut transaction, save, start).await?;
        }
        results.push(match save.finish {
            Some(finish) => Some(results::insert(&mut transaction, save.game, finish).await?),
            None => None,
        });
    }
    transaction.commit().await?;
    Ok(results)
}

async fn append_moves(db: &mut SqliteConnection, saves: &[Save]) -> Result<()> {
    QueryBuilder::new("INSERT INTO log_chunks (game, chunk, moves) ")
        .push_values(saves, |mut row, save| {
            row.push_bind(save.game)
                .push_bind(save.revision / MOVES_PER_CHUNK)
                .push_bind(encode_moves(&save.moves, save.previous_at));
        })
        .push(" ON CONFLICT DO UPDATE SET moves = CAST(moves || excluded.moves AS BLOB)")
        .build()
        .execute(db)
        .await?;
    Ok(())
}

async fn count_moves(db: &mut SqliteConnection, saves: &[Save]) -> Result<()> {
    let pages: Vec<_> =
        saves.iter().filter_map(|save| Some((save.game, save.sender.as_ref()?))).collect();
    if !pages.is_empty() {
        QueryBuilder::new("INSERT INTO pages (game, page, applied) ")
            .push_values(pages, |mut row, (game, (page, applied))| {
                row.push_bind(game).push_bind(page).push_bind(applied);
            })
            .push(" ON CONFLICT DO UPDATE SET applied = excluded.applied")
            .build()
            .execute(db)
            .await?;
    }
    Ok(())
}

async fn save_start(db: &mut SqliteConnection, save: &Save, start: &Start) -> Result<()> {
    sqlx::query(
        "UPDATE games SET started_at = ?, first_row = ?, first_col = ?, layout = ifnull(?, layout)
         WHERE key = ?",
    )
    .bind(start.at)
    .bind(start.first.row())
    .bind(start.first.col())
    .bind(save.layout.as_ref().map(encode_layout))
    .bind(save.game)
    .execute(db)
    .await?;
    Ok(())
}

//! The queue that saves games, with group commit. Each request's changes are saved atomically.
//!
//! A commit costs far more than a row. So one task commits all the waiting saves together, and only then answers their
//! requests. A save that arrives alone is committed at once.

use std::sync::Arc;

use tokio::sync::{mpsc, oneshot};

use super::save::commit;
use crate::model::{GameResult, Save};
use crate::store::writer::Writer;
use crate::store::{Error, Result};

const SAVES_PER_COMMIT: usize = 1024;

/// The outcome of storing a game's new moves: the game's result if they ended it, and otherwise `None`.
type Saved = Result<Option<GameResult>>;

#[derive(Clone, Debug)]
pub struct Queue(mpsc::Sender<(Save, oneshot::Sender<Saved>)>);

impl Queue {
    pub fn start(writer: Writer) -> Self {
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

    /// Queues one request's changes to a game for writing, and returns once they are committed.
    pub async fn save(&self, save: Save) -> Saved {
        let (reply, saved) = oneshot::channel();
        // A save that could not be queued drops `reply`, which fails the wait below.
        self.0.send((save, reply)).await.ok();
        saved.await.map_err(|_| sqlx::Error::WorkerCrashed)?
    }
}

async fn save_all(writer: &Writer, saves: &[Save]) -> Vec<Saved> {
    match commit(writer, saves).await {
        Ok(results) => results.into_iter().map(Ok).collect(),
        Err(error) if error.is_outage() => {
            let error = Arc::new(error);
            saves.iter().map(|_| Err(Error::Shared(Arc::clone(&error)))).collect()
        }
        // One save is at fault, most likely because its game has been deleted. Each is tried alone,
        // so that the others still succeed.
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

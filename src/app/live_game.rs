//! A game in memory, kept in step with its stored log.

use std::collections::HashMap;
use std::time::Duration;

use super::{App, Batch, Error, Result, Sender, Snapshot, now, ranking};
use crate::rules::{Game, Move, NeedsMines, Status, TimedMove};
use crate::store::{
    self, Finish, GameRecord, GameResult, PlayerId, Progress, SavedGame, Start, Timestamp, Token,
};

/// Five for each square of the largest board.
pub const MAX_MOVES_PER_GAME: u32 = 50_000;

pub struct LiveGame {
    record: GameRecord,
    game: Game,
    started_at: Option<Timestamp>,
    pages: HashMap<Token, u32>,
    result: Option<GameResult>,
}

impl LiveGame {
    pub fn replay(saved: SavedGame) -> Result<Self> {
        let SavedGame { record, started_at, layout, log, pages, result } = saved;
        let mut game = Game::new(record.kind.size);
        if let Some(layout) = layout {
            game.lay_mines(layout);
        }
        for entry in log {
            game.apply(entry).map_err(|_| store::Error::Corrupt("log without a layout"))?;
        }
        Ok(Self { record, game, started_at, pages, result })
    }

    pub fn check_owner(&self, player: PlayerId) -> Result<&GameRecord> {
        if self.record.owner == player { Ok(&self.record) } else { Err(Error::NoSuchGame) }
    }

    pub fn snapshot(&self, since: Option<u32>) -> Snapshot {
        Snapshot {
            id: Some(self.record.id.clone()),
            owner: Some(self.record.owner),
            result: self.result,
            ..Snapshot::of(&self.game, self.record.kind, self.since_start(), since)
        }
    }

    /// After an error this game may be ahead of the store, and must be dropped.
    pub async fn play(&mut self, batch: &Batch, app: &App) -> Result<()> {
        let moves = batch.new_moves(&self.game, &self.pages)?;
        if moves.is_empty() {
            return Ok(());
        }
        let mut progress = Progress {
            revision: self.game.revision(),
            previous_at: self.game.last_move_at(),
            moves: Vec::with_capacity(moves.len()),
            page: None,
            layout: None,
            start: None,
            finish: None,
        };
        for &action in moves {
            self.apply(action, &mut progress, app).await?;
            if self.game.status().is_over() {
                break;
            }
        }
        if let Sender::Script(numbering) = &batch.sender {
            let applied = self.pages.entry(numbering.page.clone()).or_default();
            *applied += self.game.revision() - progress.revision;
            progress.page = Some((numbering.page.clone(), *applied));
        }
        progress.finish = self.finish(progress.start.is_some());
        self.result = app.store.save_progress(&self.record, &progress).await?;
        Ok(())
    }

    async fn apply(&mut self, action: Move, progress: &mut Progress, app: &App) -> Result<()> {
        if self.game.revision() >= MAX_MOVES_PER_GAME {
            return Err(Error::LogFull);
        }
        let entry = TimedMove { at: self.since_start().max(self.game.last_move_at()), action };
        while let Err(NeedsMines { first }) = self.game.apply(entry) {
            let layout = app.lay_mines(self.record.kind, first).await?;
            self.game.lay_mines(layout.clone());
            progress.layout = Some(layout);
        }
        if let (None, Move::Open(first)) = (self.started_at, action)
            && self.game.status() != Status::Ready
        {
            progress.start = Some(Start { at: *self.started_at.insert(now()), first });
        }
        progress.moves.push(entry);
        Ok(())
    }

    fn finish(&self, in_one_request: bool) -> Option<Finish> {
        let bbbv = self.game.revealed_layout()?.bbbv();
        Some(Finish {
            won: self.game.status() == Status::Won,
            at: now(),
            time: self.game.elapsed(self.since_start()),
            bbbv,
            unranked: ranking::why_unranked(self.record.kind, bbbv, in_one_request),
        })
    }

    fn since_start(&self) -> Duration {
        self.started_at.map_or(Duration::ZERO, |start| now().since(start))
    }
}

//! A game in memory, kept in step with its stored log.

use std::collections::HashMap;
use std::time::Duration;

use super::batch::{Batch, Source};
use super::snapshot::Snapshot;
use crate::app::coaching::Question;
use crate::app::error::{Error, Result};
use crate::app::state::App;
use crate::model::{
    Circumstances, Eligibility, End, Ending, Finish, GameRecord, GameResult, Save, SavedGame,
    Start, Timestamp, Token,
};
use crate::rules::{Game, Move, NeedsMines, Status, TimedMove};
use crate::store;

/// Five for each square of the largest board.
pub const MAX_MOVES_PER_GAME: u32 = 50_000;

pub struct LiveGame {
    record: GameRecord,
    game: Game,
    started_at: Option<Timestamp>,
    applied_by_sender: HashMap<Token, u32>,
    result: Option<GameResult>,
}

impl LiveGame {
    pub fn replay(saved: SavedGame) -> Result<Self> {
        let SavedGame { record, started_at, layout, first, log, applied_by_sender, result } = saved;
        if result.is_some_and(|result| !result.has_log) {
            return Err(Error::LogCleared);
        }
        let mut game = Game::new(record.kind.size);
        if let Some(layout) = layout {
            game.lay_mines(layout, first);
        }
        for entry in log {
            game.apply(entry).map_err(|_| store::Error::Corrupt("log without a layout"))?;
        }
        if game.status().is_over() != result.is_some() {
            return Err(store::Error::Corrupt("log that disagrees with its result").into());
        }
        Ok(Self { record, game, started_at, applied_by_sender, result })
    }

    pub fn record(&self) -> &GameRecord {
        &self.record
    }

    pub fn is_over(&self) -> bool {
        self.game.status().is_over()
    }

    /// Roughly how much memory it holds.
    pub fn bytes(&self) -> usize {
        8 * self.record.kind.size.grid().area() + 96 * self.applied_by_sender.len()
    }

    /// The game as it stands, with the squares that changed after `since`.
    pub fn snapshot(&self, now: Timestamp, since: Option<u32>) -> (Snapshot, Question) {
        let GameRecord { id, owner, kind, contest, .. } = &self.record;
        let snapshot = Snapshot {
            id: Some(*id),
            owner: Some(*owner),
            contest: *contest,
            eligibility: self.eligibility(now, None),
            result: self.result,
            ..Snapshot::of(&self.game, *kind, self.since_start(now), since)
        };
        (snapshot, Question::about(&self.game))
    }

    /// After an error this game may be ahead of the store, and must be dropped.
    pub async fn play(&mut self, batch: &Batch, app: &App) -> Result<()> {
        let moves = batch.new_moves(&self.game, &self.applied_by_sender)?;
        if moves.is_empty() {
            return Ok(());
        }
        let mut save = Save::new(&self.record, &self.game);
        let revision = self.game.revision();
        for &action in moves {
            self.apply(action, &mut save, app).await?;
            if self.is_over() {
                break;
            }
        }
        if let Source::Script(numbering) = &batch.source {
            let applied = self.applied_by_sender.entry(numbering.sender).or_default();
            *applied += self.game.revision() - revision;
            save.sender = Some((numbering.sender, *applied));
        }
        save.finish = self.finish(save.start.is_some(), app).await;
        self.result = app.store.saves.save(save).await?;
        Ok(())
    }

    async fn apply(&mut self, action: Move, save: &mut Save, app: &App) -> Result<()> {
        let at = match action {
            // The days that a game lay untouched before it was replaced were not play.
            Move::Abandon => self.game.last_move_at(),
            _ if self.game.revision() >= MAX_MOVES_PER_GAME => return Err(Error::LogFull),
            _ => self.since_start(app.clock.now()).max(self.game.last_move_at()),
        };
        let entry = TimedMove { at, action };
        while let Err(NeedsMines { first }) = self.game.apply(entry) {
            let layout = app.lay_mines(self.record.kind, first).await?;
            self.game.lay_mines(layout.clone(), Some(first));
            save.layout = Some(layout);
        }
        if let (None, Move::Open(first)) = (self.started_at, action)
            && self.game.status() != Status::Ready
        {
            save.start = Some(Start { at: *self.started_at.insert(app.clock.now()), first });
        }
        save.moves.push(entry);
        Ok(())
    }

    async fn finish(&self, in_one_request: bool, app: &App) -> Option<Finish> {
        let needed = self.game.revealed_layout()?.needed_clicks();
        let (board, effort, finished_at) = (self.game.board(), self.game.effort(), app.clock.now());
        let ending = match self.game.before_the_loss() {
            None if self.game.status() == Status::Won => Ending::Won,
            None => Ending::Abandoned,
            Some((board, mine)) => match app.explain_loss(board, mine).await {
                Ok(loss) if loss.is_forced => Ending::Forced,
                Ok(_) => Ending::Mistake,
                Err(_) => Ending::Unjudged,
            },
        };
        let eligibility =
            self.eligibility(finished_at, Some(End { bbbv: needed.len(), in_one_request }));
        Some(Finish {
            origin: self.record.origin,
            ending,
            finished_at,
            time_ms: self.game.elapsed(Duration::ZERO).as_millis().try_into().unwrap_or(u64::MAX),
            bbbv: needed.len().try_into().unwrap_or(u16::MAX),
            solved_bbbv: needed
                .iter()
                .map(|&square| u16::from(board[square].number().is_some()))
                .sum(),
            clicks: effort.clicks,
            used_flags: effort.used_flags,
            used_pause: effort.used_pause,
            eligibility,
        })
    }

    fn eligibility(&self, now: Timestamp, end: Option<End>) -> Eligibility {
        let GameRecord { kind, origin, contest, .. } = self.record;
        let is_late = contest.is_some_and(|contest| contest.kind.is_closed(now.day()));
        Eligibility::of(Circumstances {
            level: kind.level,
            origin,
            effort: self.game.effort(),
            is_late,
            end,
        })
    }

    fn since_start(&self, now: Timestamp) -> Duration {
        self.started_at.map_or(Duration::ZERO, |start| now.since(start))
    }
}

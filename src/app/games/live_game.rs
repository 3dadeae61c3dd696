//! A game in memory, replayed from its log. It does no I/O.

use std::collections::HashMap;
use std::time::Duration;

use crate::app::question::Question;
use crate::app::{Error, RaceError, Result};
use crate::engine::coach::Advice;
use crate::engine::rules::{Game, Rulings, Status};
use crate::model::{
    Circumstances, Eligibility, End, GameRecord, GameResult, Moment, Round, SavedGame, Snapshot,
    Stage, Timing, Token,
};
use crate::store;

pub struct LiveGame {
    pub record: GameRecord,
    pub game: Game,
    /// How many safe squares were still covered after a game's first move. A racer's progress is measured against it.
    pub to_clear: usize,
    /// Until a race game has run this long, its round's deadline cannot have passed, so moves skip the database check.
    pub in_time_until: Duration,
    /// The game's stopwatch as it was last stored. [`Self::timing_at`] brings it up to date.
    pub timing: Option<Timing>,
    pub rulings: Rulings,
    /// The hint that the player has just asked for, kept so that reloading the page does not run the solver again.
    pub hint: Option<Advice>,
    /// How many moves have been applied from each open page, by the page's random id, so that resent ones are skipped.
    pub applied_by_client: HashMap<Token, u32>,
    pub result: Option<GameResult>,
}

impl LiveGame {
    pub fn replay(saved: &SavedGame) -> Result<Self> {
        let &SavedGame { record, timing, rulings, first, result, .. } = saved;
        if result.is_some_and(|result| !result.has_log) {
            return Err(Error::LogCleared);
        }
        let mut game = Game::new(record.kind.size);
        if let Some(layout) = &saved.layout {
            game.lay_mines(layout.clone(), first);
        }
        let mut to_clear = None;
        for &entry in &saved.log {
            game.apply(entry).map_err(|_| store::Error::Corrupt("log without a layout"))?;
            to_clear.get_or_insert(game.safe_squares_left());
        }
        if game.status().is_over() != result.is_some() {
            return Err(store::Error::Corrupt("log that disagrees with its result").into());
        }
        Ok(Self {
            record,
            game,
            to_clear: to_clear.unwrap_or(0),
            in_time_until: record.race.map_or(Duration::ZERO, |race| race.last_call),
            timing,
            rulings,
            hint: None,
            applied_by_client: saved.applied_by_client.clone(),
            result,
        })
    }

    pub fn is_over(&self) -> bool {
        self.game.status().is_over()
    }

    pub fn bytes(&self) -> usize {
        8 * self.record.kind.size.grid().area() + 96 * self.applied_by_client.len()
    }

    /// Returns a game as its player sees it. If `shown_revision` says how many moves their page already shows, the
    /// result lists only the squares that have changed since.
    pub fn snapshot(&self, now: Moment, shown_revision: Option<u32>) -> Snapshot {
        let record = self.record;
        let stage = match self.result {
            Some(result) => Stage::Finished { record, result },
            None => Stage::Unfinished {
                record,
                start: self.game.first().filter(|_| self.game.status() == Status::Ready),
                eligibility: self.eligibility(now, None),
            },
        };
        let snapshot =
            Snapshot::of(&self.game, record.kind, &stage, self.since_start(now), shown_revision);
        let is_uneventful = snapshot.is_uneventful && self.rulings.unweighed == 0;
        Snapshot { rulings: self.rulings, is_uneventful, ..snapshot }
    }

    /// Returns a description of the help to show with this game: a hint, mine odds, or an explanation of a loss.
    pub fn question(&self) -> Question {
        match &self.hint {
            Some(hint) if !self.game.shows_odds() => Question::KnownHint(hint.clone()),
            _ => Question::about(&self.game, self.record.kind.variant),
        }
    }

    /// Fails if this game is in a race that is still counting down to its start, since nobody may see the board yet.
    pub fn refuse_early(&self, now: Moment) -> Result<()> {
        match self.record.race.zip(self.timing) {
            Some((race, timing))
                if !self.is_over() && Round::countdown(timing.stopwatch, now).is_some() =>
            {
                Err(RaceError::NotBegun(race.room).into())
            }
            _ => Ok(()),
        }
    }

    /// Returns which records, rankings and totals the game counts for. `end` is `None` while the game is in play.
    pub fn eligibility(&self, now: Moment, end: Option<End>) -> Eligibility {
        let GameRecord { kind, origin, contest, .. } = self.record;
        Eligibility::of(Circumstances {
            level: kind.level,
            variant: kind.variant,
            origin,
            effort: self.game.effort(),
            is_late: contest
                .is_some_and(|contest| contest.kind.is_closed(now, self.since_start(now))),
            is_untimed: self.timing_at(now).is_some_and(|timing| timing.is_untimed),
            end,
        })
    }

    pub fn since_start(&self, now: Moment) -> Duration {
        self.timing_at(now).map_or(Duration::ZERO, |timing| timing.stopwatch.read(now).elapsed())
    }

    pub fn timing_at(&self, now: Moment) -> Option<Timing> {
        Some(self.timing?.checked(&self.game, now))
    }
}

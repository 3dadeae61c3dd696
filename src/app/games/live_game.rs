//! A game in memory. It does no I/O: it says what it needs, or what there is to save.

use std::collections::HashMap;
use std::time::Duration;

use super::batch::{Batch, MoveInput, Numbering, Source};
use super::question::Question;
use crate::app::error::{Error, Result};
use crate::app::rooms::RaceError;
use crate::engine::coach::Advice;
use crate::engine::fair::Laid;
use crate::engine::rules::{
    Figures, Game, Move, NeedsMines, Rulings, Square, Status, TimedMove, Variant,
};
use crate::model::{
    Circumstances, Eligibility, End, Ending, Finish, GameRecord, GameResult, Moment, Origin, Round,
    Run, Save, SavedGame, Snapshot, Stage, Stopwatch, Timing, Token,
};
use crate::store;

#[derive(Clone)]
pub struct LiveGame {
    record: GameRecord,
    game: Game,
    /// How many safe squares were left after the first move, from which a race's progress is counted.
    to_clear: usize,
    /// In a race, the time from which no move counts.
    deadline: Option<Duration>,
    /// As it is stored. [`Self::timing_at`] brings it up to date.
    timing: Option<Timing>,
    rulings: Rulings,
    /// What the last move was given. A page that shows it again needs no solver, which may be busy.
    hint: Option<Advice>,
    /// How many of each sender's numbered moves have been applied.
    applied_by_client: HashMap<Token, u32>,
    result: Option<GameResult>,
}

/// What a batch came to.
#[derive(Debug)]
pub enum Played {
    /// It held no move that is new.
    Nothing,
    /// It holds new moves of a race, and the round is over.
    TooLate,
    /// It holds the first open. Play it again, with a layout that has an opening at `first`.
    NeedsMines { first: Square },
    /// The game is fair, and these moves may open something. Play it again, with the mines for them.
    NeedsRuling { game: Box<Game>, moves: Vec<Move> },
    /// The game has changed, and is ahead of the store until this is saved. A loss in it is
    /// [`Ending::Unjudged`].
    Save(Box<Save>),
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
        let applied_by_client = saved.applied_by_client.clone();
        Ok(Self {
            record,
            to_clear: to_clear.unwrap_or(0),
            deadline: None,
            game,
            timing,
            rulings,
            hint: None,
            applied_by_client,
            result,
        })
    }

    pub fn record(&self) -> GameRecord {
        self.record
    }

    pub fn is_over(&self) -> bool {
        self.game.status().is_over()
    }

    /// Roughly how much memory it holds.
    pub fn bytes(&self) -> usize {
        8 * self.record.kind.size.grid().area() + 96 * self.applied_by_client.len()
    }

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

    pub fn question(&self) -> Question {
        match &self.hint {
            Some(hint) if !self.game.shows_odds() => Question::KnownHint(hint.clone()),
            _ => Question::about(&self.game, self.record.kind.variant),
        }
    }

    pub fn remember_hint(&mut self, hint: Option<Advice>) {
        self.hint = hint;
    }

    pub fn set_deadline(&mut self, deadline: Option<Duration>) {
        self.deadline = deadline;
    }

    pub fn note_late_moves(&mut self) {
        if let Some(race) = &mut self.record.race {
            race.had_late_moves = true;
        }
    }

    /// Takes in what the store made of a save that ended the game.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        self.result = result;
    }

    /// Applies the batch's new moves. Only [`Played::Save`] changes the game; an error does not.
    pub fn play(
        &mut self,
        batch: &Batch,
        chording: bool,
        laid: Option<Laid>,
        now: Moment,
    ) -> Result<Played> {
        let moves = batch.moves(self.record.kind.size.grid(), chording)?;
        self.keep_to_race_rules(&moves, now)?;
        self.refuse_slip(batch, &moves, now)?;
        let moves = self.without_repeats(&moves, batch.source)?;
        if moves.is_empty() {
            return Ok(Played::Nothing);
        }
        let is_past_deadline = self.deadline.is_some_and(|end| self.since_start(now) >= end);
        if (self.is_over() || is_past_deadline) && moves != [Move::Abandon] {
            return Ok(Played::TooLate);
        }

        let (mut game, mut log) = (self.game.clone(), Vec::new());
        let may_open =
            || moves.iter().any(|action| matches!(action, Move::Open(_) | Move::Chord(_)));
        if self.record.kind.variant == Variant::Fair && laid.is_none() && may_open() {
            return Ok(Played::NeedsRuling { game: Box::new(game), moves: moves.to_vec() });
        }
        let Laid { layout, rulings } = laid.unwrap_or_default();
        if let Some(layout) = &layout {
            game.move_mines(layout);
        }
        for &action in moves {
            let entry = TimedMove { at: self.time_of(action, &game, now)?, action };
            while let Err(NeedsMines { first }) = game.apply(entry) {
                let Some(layout) = &layout else { return Ok(Played::NeedsMines { first }) };
                game.lay_mines(layout.clone(), Some(first));
            }
            log.push(entry);
            if game.status().is_over() {
                break;
            }
        }

        let checked = self.timing_at(now);
        let before = std::mem::replace(&mut self.game, game);
        self.hint = None;
        self.rulings += rulings;
        let has_begun = before.status() == Status::Ready && self.game.status() != Status::Ready;
        let started =
            Timing { stopwatch: Stopwatch::showing(Duration::ZERO, now), is_untimed: false };
        let timing = if has_begun { Some(started) } else { checked };
        let is_retimed = std::mem::replace(&mut self.timing, timing) != timing;
        let finish = self.finish(now, has_begun, matches!(batch.source, Source::RoundEnd));
        Ok(Played::Save(Box::new(Save {
            game: self.record.row_id,
            played_by: (moves != [Move::Abandon]).then_some(self.record.owner),
            revision: before.revision(),
            previous_at: before.last_move_at(),
            moves: log,
            client: self.count_applied(batch.source, self.game.revision() - before.revision()),
            first: self.game.first().filter(|_| has_begun),
            timing: timing.filter(|_| is_retimed),
            layout,
            rulings,
            finish,
            run: self.record.race.map(|_| Run::of(&self.game, self.to_clear, finish.as_ref())),
        })))
    }

    /// Nobody sees a race's board before its countdown ends.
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

    fn keep_to_race_rules(&self, moves: &[Move], now: Moment) -> Result<()> {
        if self.record.origin != Origin::Race || moves == [Move::Abandon] {
            return Ok(());
        }
        self.refuse_early(now)?;
        moves
            .iter()
            .all(|action| action.square().is_some())
            .then_some(())
            .ok_or(RaceError::NoHelp.into())
    }

    /// Help costs a game its ranking, so a button alone is not enough to ask for it.
    fn refuse_slip(&self, batch: &Batch, moves: &[Move], now: Moment) -> Result<()> {
        let mut pairs = batch.inputs.iter().zip(moves);
        match pairs
            .find(|(input, action)| matches!(input, MoveInput::Button(_)) && action.is_help())
        {
            Some((_, &help)) if !self.is_over() && self.eligibility(now, None).is_ranked() => {
                Err(Error::NeedsConsent(help))
            }
            _ => Ok(()),
        }
    }

    /// Playing a move twice is not harmless: a chord that was refused, played again after a later
    /// flag, could lose the game.
    fn without_repeats<'a>(&self, moves: &'a [Move], source: Source) -> Result<&'a [Move]> {
        match source {
            Source::Script(numbering) if numbering.revision > self.game.revision() => {
                Err(Error::OutOfStep)
            }
            _ if self.is_over() && !self.awaits_late_moves(moves) => Ok(&[]),
            Source::RoundEnd => Ok(moves),
            Source::Script(Numbering { client, after, .. }) => {
                let applied = self.applied_by_client.get(&client).copied().unwrap_or(0);
                let repeats = applied.checked_sub(after).ok_or(Error::OutOfStep)?;
                Ok(moves.get(repeats as usize..).unwrap_or_default())
            }
            Source::Form { revision } => {
                // A form was sent twice if its one move is all that has happened since it was drawn.
                let is_repeat = revision
                    .is_some_and(|shown| self.game.revision().checked_sub(shown) == Some(1))
                    && self.game.last_turn().is_some_and(|turn| moves == [turn.action]);
                Ok(if is_repeat { &[] } else { moves })
            }
        }
    }

    /// Whether `moves`, sent to a finished game, could be the first that its round's end left out.
    fn awaits_late_moves(&self, moves: &[Move]) -> bool {
        self.result.is_some_and(|result| result.finish.is_cut_off())
            && self.record.race.is_some_and(|race| !race.had_late_moves)
            && moves != [Move::Abandon]
    }

    fn time_of(&self, action: Move, game: &Game, now: Moment) -> Result<Duration> {
        match action {
            // The days that a game lay untouched before it was replaced were not play.
            Move::Abandon => Ok(game.last_move_at()),
            _ if game.revision() >= Game::MAX_MOVES => {
                Err(Error::LogFull { limit: Game::MAX_MOVES })
            }
            _ => Ok(self.since_start(now)),
        }
    }

    fn count_applied(&mut self, source: Source, moves: u32) -> Option<(Token, u32)> {
        let Source::Script(Numbering { client, .. }) = source else { return None };
        let applied = self.applied_by_client.entry(client).or_default();
        *applied += moves;
        Some((client, *applied))
    }

    /// `None` while the game goes on.
    fn finish(&self, now: Moment, in_one_request: bool, is_cut_off: bool) -> Option<Finish> {
        let figures = Figures::of(self.game.revealed_layout()?);
        let ending = Ending::of(&self.game);
        let (board, effort) = (self.game.board(), self.game.effort());
        Some(Finish {
            origin: self.record.origin,
            ending,
            finished_at: now.at,
            day: now.day,
            time_ms: self.game.elapsed(Duration::ZERO).as_millis().try_into().unwrap_or(u64::MAX),
            bbbv: figures.bbbv,
            solved_bbbv: figures.solved(&board),
            clicks: effort.clicks,
            used_flags: effort.used_flags,
            used_pause: effort.used_pause,
            eligibility: self
                .eligibility(now, Some(End { bbbv: figures.bbbv, in_one_request, is_cut_off })),
        })
    }

    fn eligibility(&self, now: Moment, end: Option<End>) -> Eligibility {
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

    fn since_start(&self, now: Moment) -> Duration {
        self.timing_at(now).map_or(Duration::ZERO, |timing| timing.stopwatch.read(now).elapsed())
    }

    fn timing_at(&self, now: Moment) -> Option<Timing> {
        Some(self.timing?.checked(&self.game, now))
    }
}

#[cfg(test)]
mod tests;

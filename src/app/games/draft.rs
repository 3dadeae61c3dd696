//! A working copy of a game, to which a request's moves are applied. If any move fails, the copy is dropped and the
//! game is unchanged.

use std::time::Duration;

use super::batch::{Numbering, Source};
use super::live_game::LiveGame;
use crate::app::{Error, Result};
use crate::engine::fair::Laid;
use crate::engine::rules::{Figures, Game, Layout, Move, NeedsMines, Square, Status, TimedMove};
use crate::model::{End, Ending, Finish, Lives, Moment, Run, Save, Stopwatch, Timing};

pub struct Draft {
    pub game: Game,
    pub now: Moment,
    /// The time from the start of the game to the moves that are being applied. It is logged with each of them.
    elapsed: Duration,
    log: Vec<TimedMove>,
    pub laid: Laid,
    lives: Lives,
}

impl Draft {
    pub fn new(live: &LiveGame, laid: Laid, now: Moment) -> Self {
        let mut game = live.game.clone();
        if let Some(layout) = &laid.layout {
            game.move_mines(layout);
        }
        Self {
            game,
            now,
            elapsed: live.since_start(now),
            log: Vec::new(),
            laid,
            lives: live.record.lives(),
        }
    }

    /// Plays one move on this working copy of a game. The inner error asks the caller to place the mines and retry.
    pub fn apply(&mut self, action: Move) -> Result<std::result::Result<(), NeedsMines>> {
        let at = match action {
            // The time that a game sat idle before it was abandoned does not count as play.
            Move::Abandon => self.game.last_move_at(),
            _ if self.game.revision() >= Game::MAX_MOVES => {
                return Err(Error::LogFull { limit: Game::MAX_MOVES });
            }
            _ => self.elapsed,
        };
        let has_spare_life = self.lives.after(self.game.effort().mines_survived).has_spare();
        let survived =
            action.square().filter(|_| has_spare_life && self.game.would_hit_mine(action));
        let entry = TimedMove { at, action: survived.map_or(action, Move::Survive) };
        Ok(self.game.apply(entry).map(|()| self.log.push(entry)))
    }

    pub fn lay_mines(&mut self, layout: Layout, first: Square) {
        self.game.lay_mines(self.laid.layout.insert(layout).clone(), Some(first));
    }

    /// Makes this working copy the real game in `live`, and returns the changes to write to the database.
    pub fn accept(self, live: &mut LiveGame, source: Source) -> Save {
        // A loss is stored as `Ending::Unjudged` until the solver has worked out whether it was avoidable.
        let Self { game, now, log, laid: Laid { layout, rulings }, .. } = self;
        let has_begun = live.game.status() == Status::Ready && game.status() != Status::Ready;
        let started =
            Timing { stopwatch: Stopwatch::showing(Duration::ZERO, now), is_untimed: false };
        let timing = if has_begun { Some(started) } else { live.timing_at(now) };
        let is_retimed = std::mem::replace(&mut live.timing, timing) != timing;
        let before = std::mem::replace(&mut live.game, game);
        live.rulings += rulings;
        let client = match source {
            Source::Script(Numbering { client, .. }) => {
                let applied = live.applied_by_client.entry(client).or_default();
                *applied += live.game.revision() - before.revision();
                Some((client, *applied))
            }
            Source::Form { .. } | Source::RoundEnd => None,
        };
        let finish = finish(live, now, has_begun, matches!(source, Source::RoundEnd));
        let is_only_left = matches!(log[..], [TimedMove { action: Move::Abandon, .. }]);
        Save {
            game: live.record.row_id,
            played_by: (!is_only_left).then_some(live.record.owner),
            revision: before.revision(),
            previous_at: before.last_move_at(),
            moves: log,
            client,
            first: live.game.first().filter(|_| has_begun),
            timing: timing.filter(|_| is_retimed),
            layout,
            rulings,
            finish,
            run: live.record.race.map(|_| Run::of(&live.game, live.to_clear, finish.as_ref())),
        }
    }
}

/// Returns the game's result (its ending, time, clicks and so on), or `None` if the game is not over.
fn finish(live: &LiveGame, now: Moment, in_one_request: bool, is_cut_off: bool) -> Option<Finish> {
    let (figures, effort) = (Figures::of(live.game.revealed_layout()?), live.game.effort());
    Some(Finish {
        origin: live.record.origin,
        ending: Ending::of(&live.game),
        finished_at: now.at,
        day: now.day,
        time_ms: live.game.elapsed(Duration::ZERO).as_millis().try_into().unwrap_or(u64::MAX),
        bbbv: figures.bbbv,
        solved_bbbv: figures.solved(&live.game.board()),
        clicks: effort.clicks,
        used_flags: effort.used_flags,
        used_pause: effort.used_pause,
        eligibility: live
            .eligibility(now, Some(End { bbbv: figures.bbbv, in_one_request, is_cut_off })),
    })
}

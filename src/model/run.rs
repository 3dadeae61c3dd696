//! How far one racer has got in a round.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use super::game::SavedGame;
use super::result::{Ending, Finish};
use crate::engine::rules::{Board, Game};

/// How a racer's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum RunOutcome {
    Won,
    HitMine,
    GaveUp,
    /// The round ended, or the room's host removed the racer, while the racer was still playing.
    CutOff,
}

impl RunOutcome {
    pub fn of(finish: &Finish) -> Self {
        match finish.ending {
            Ending::Won => Self::Won,
            Ending::Forced | Ending::Mistake | Ending::Unjudged => Self::HitMine,
            Ending::Abandoned | Ending::Restarted if finish.is_cut_off() => Self::CutOff,
            Ending::Abandoned | Ending::Restarted => Self::GaveUp,
        }
    }
}

/// A racer's progress in one round.
///
/// Progress is counted in safe squares opened, which the racer can already see. Counting 3BV would help them cheat: a
/// number that added no 3BV must be next to a blank square that is still covered.
#[derive(Clone, Debug, Default)]
pub struct Run {
    /// How many moves the racer's game had when their progress was measured. It tells a newer update from an older one.
    pub revision: u32,
    /// How the racer's game ended, or `None` while they are still playing.
    pub outcome: Option<RunOutcome>,
    pub cleared: u16,
    /// How many safe squares a racer had to open to win: those still covered when the round began.
    pub to_clear: u16,
    /// How many times the racer hit a mine and went on.
    pub mines_survived: u16,
    /// The playing time from the start of the racer's game to their latest move.
    pub time: Duration,
    /// The board as the racer sees it, or `None` once the game is over, since a finished board shows the mines.
    pub board: Option<Arc<Board>>,
    /// The racer's progress as pairs of (time since the game began, percentage cleared), one for each rise.
    pub timeline: Arc<Vec<(Duration, u32)>>,
}

impl Run {
    /// Returns a racer's progress in `game`. `to_clear` is how many safe squares were covered when the round began.
    pub fn of(game: &Game, to_clear: usize, finish: Option<&Finish>) -> Self {
        let count = |squares: usize| squares.try_into().unwrap_or(u16::MAX);
        Self {
            revision: game.revision(),
            outcome: finish.map(RunOutcome::of),
            cleared: count(to_clear.saturating_sub(game.safe_squares_left())),
            to_clear: count(to_clear),
            mines_survived: game.effort().mines_survived,
            time: game.elapsed(game.last_move_at()),
            board: (!game.status().is_over()).then(|| Arc::new(game.board().into_owned())),
            timeline: Arc::default(),
        }
    }

    /// Computes a racer's progress by replaying their game. Returns `None` if its log is damaged or deleted.
    pub fn replay(saved: &SavedGame) -> Option<Self> {
        let mut game = Game::on(saved.layout.clone()?, saved.first);
        let (&first_open, moves) = saved.log.split_first()?;
        game.apply(first_open).ok()?;
        let (to_clear, mut timeline) = (game.safe_squares_left(), Vec::new());
        for &entry in moves {
            game.apply(entry).ok()?;
            let percent = 100 * (to_clear - game.safe_squares_left()) / to_clear.max(1);
            extend(&mut timeline, entry.at, percent.try_into().ok()?);
        }
        let finish = saved.result.as_ref().map(|result| &result.finish);
        Some(Self { timeline: Arc::new(timeline), ..Self::of(&game, to_clear, finish) })
    }

    /// Replaces a racer's progress with `later`, unless it is older (updates can arrive out of order) or they are done.
    pub fn advance(&mut self, later: Self) {
        if self.outcome.is_none() && later.revision > self.revision {
            let mut timeline = std::mem::take(&mut self.timeline);
            extend(Arc::make_mut(&mut timeline), later.time, later.percent());
            *self = Self { timeline, ..later };
        }
    }

    /// Completes a racer's progress as loaded from the database with `from_game`, found by replaying their moves. A
    /// racer who has finished takes only the history of their progress over time; any other takes all of it.
    pub fn fill_in(&mut self, from_game: Self) {
        match self.outcome {
            Some(_) => self.timeline = from_game.timeline,
            None => *self = from_game,
        }
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Some(RunOutcome::Won)
    }

    /// Returns the percentage that a racer has opened of the safe squares covered at the start. Only a win gives 100.
    pub fn percent(&self) -> u32 {
        let percent = 100 * u32::from(self.cleared) / u32::from(self.to_clear.max(1));
        if self.is_won() { 100 } else { percent.min(99) }
    }

    pub fn lives_lost(&self) -> u16 {
        self.mines_survived + u16::from(self.outcome == Some(RunOutcome::HitMine))
    }

    /// Returns a key that sorts racers best first: winners by lives lost and then by time, and the rest by squares cleared.
    pub fn rank(&self) -> impl Ord + use<> {
        let win = self.is_won().then_some((self.mines_survived, self.time));
        (win.is_none(), win, Reverse(self.cleared))
    }
}

fn extend(timeline: &mut Vec<(Duration, u32)>, time: Duration, percent: u32) {
    if timeline.last().map_or(0, |&(_, before)| before) < percent {
        timeline.push((time, percent));
    }
}

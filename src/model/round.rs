//! One round of a race: when it ends, and how it is scored. `docs/races.md` states the rules for players.

use std::time::Duration;

use super::calendar::Moment;
use super::ids::{PlayerId, RowId, Token};
use super::round_setup::RoundSetup;
use super::run::Run;
use super::stopwatch::Stopwatch;

#[derive(Clone, Debug)]
pub struct Round {
    /// The round's number within its room, counted from 1.
    pub number: u32,
    pub setup: RoundSetup,
    /// The round's timer, which starts when the countdown ends.
    pub stopwatch: Stopwatch,
    /// Whether the race round is still in progress, which it is until its results are stored.
    pub is_open: bool,
    /// Every player who was given a game in this round, including those who have left the room since.
    pub racers: Vec<Racer>,
}

/// One player's entry in a round of a race.
#[derive(Clone, Debug)]
pub struct Racer {
    pub row_id: RowId,
    /// The racer's player id. Both this and `game` are `None` once the player has been deleted.
    pub player: Option<PlayerId>,
    pub game: Option<Token>,
    /// The racer's name, or `None` once the player has been deleted, or removed by the room's host.
    pub name: Option<String>,
    pub run: Run,
    /// Whether any of the racer's moves arrived after the round was over.
    pub had_late_moves: bool,
    /// The racer's place and points, or `None` until the round ends. They never change once stored.
    pub award: Option<Award>,
}

impl Racer {
    /// Adds what `cached` knows to a racer who was just loaded. A move may have been saved while they were loading.
    pub fn catch_up_with(&mut self, cached: &Self) {
        self.run.fill_in(cached.run.clone());
        self.had_late_moves |= cached.had_late_moves;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    /// The racer's place in the round, counted from 1. Racers who tie share a place.
    pub place: u32,
    /// The points earned: one for each racer who did worse, and one more for clearing the board.
    pub points: u32,
}

impl Round {
    pub const COUNTDOWN: Duration = Duration::from_secs(4);
    const MAX_LENGTH: Duration = Duration::from_hours(1);

    /// Returns the time left in the countdown before a race round, or `None` if no countdown is running.
    pub fn countdown(stopwatch: Stopwatch, now: Moment) -> Option<Duration> {
        // A wait longer than `COUNTDOWN` means that the system clock was set back.
        let left = Duration::from_millis(stopwatch.read(now).ms.checked_neg()?.try_into().ok()?);
        (!left.is_zero() && left <= Self::COUNTDOWN).then_some(left)
    }

    pub fn racer(&self, player: Option<PlayerId>) -> Option<&Racer> {
        self.racers.iter().find(|racer| player.is_some() && racer.player == player)
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.racers.iter().map(|racer| &racer.run)
    }

    /// Returns the round's time limit, counted from its start: `MAX_LENGTH`, or less once a racer has won.
    pub fn deadline(&self) -> Duration {
        self.first_win()
            .map_or(Self::MAX_LENGTH, |win| Self::MAX_LENGTH.min(win + self.setup.last_call))
    }

    /// Returns the time left for the other racers after the first win. `None` before a win, or once the round ends.
    pub fn last_call(&self, now: Moment) -> Option<Duration> {
        let left = self.deadline().saturating_sub(self.stopwatch.read(now).elapsed());
        (self.is_open && self.first_win().is_some()).then_some(left)
    }

    pub fn is_due_to_end(&self, now: Moment) -> bool {
        let is_past_deadline = self.stopwatch.read(now).elapsed() >= self.deadline();
        self.is_open && (is_past_deadline || self.runs().all(Run::is_over))
    }

    /// Returns the place and points that a racer would get for their progress so far, if the race round ended now.
    pub fn score(&self, run: &Run) -> Award {
        let better: u32 = self.runs().map(|other| u32::from(other.rank() < run.rank())).sum();
        let worse: u32 = self.runs().map(|other| u32::from(other.rank() > run.rank())).sum();
        Award { place: better + 1, points: worse + u32::from(run.is_won()) }
    }

    /// Returns the racers of a finished round with their places and points, best first.
    pub fn results(&self) -> Vec<(&Racer, Award)> {
        let mut results: Vec<_> =
            self.racers.iter().filter_map(|racer| Some((racer, racer.award?))).collect();
        results.sort_by_key(|(_, award)| award.place);
        results
    }

    /// Returns the first three places of a finished round, each with everyone who ties for it.
    pub fn podium(&self) -> Vec<(u32, Vec<&Racer>)> {
        let results = self.results();
        let ties = results.chunk_by(|(_, a), (_, b)| a.place == b.place);
        ties.map(|tie| (tie[0].1.place, tie.iter().map(|&(racer, _)| racer).collect()))
            .take_while(|&(place, _)| place <= 3)
            .collect()
    }

    pub fn first_win(&self) -> Option<Duration> {
        self.runs().filter(|run| run.is_won()).map(|run| run.time).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::run::RunOutcome::{HitMine, Won};
    use crate::model::testing::round;

    #[test]
    fn a_win_leads_and_the_rest_follow_by_progress_with_ties_shared() {
        let round = round(&[(Some(HitMine), 0), (Some(Won), 2), (Some(HitMine), 1), (None, 0)]);
        let scores = round.runs().map(|run| round.score(run));
        let scores: Vec<_> = scores.map(|award| (award.place, award.points)).collect();
        assert_eq!(scores, [(3, 0), (1, 4), (2, 2), (3, 0)]);
    }

    #[test]
    fn a_reloaded_racer_keeps_the_news_that_arrived_meanwhile() {
        let mut loaded = round(&[(None, 0)]).racers.remove(0);
        let cached = Racer { had_late_moves: true, ..round(&[(None, 1)]).racers.remove(0) };
        loaded.catch_up_with(&cached);
        assert_eq!((loaded.run.cleared, loaded.had_late_moves), (1, true));
    }

    #[test]
    fn a_slow_win_beats_a_fast_one_that_cost_a_life() {
        let mut round = round(&[(Some(Won), 1), (Some(Won), 2)]);
        round.racers[0].run.mines_survived = 1;
        assert_eq!(round.runs().map(|run| round.score(run).place).collect::<Vec<_>>(), [2, 1]);
    }

    #[test]
    fn a_round_ends_when_all_are_done_or_a_minute_after_a_win_or_after_an_hour() {
        let is_due = |racers: &[_], second| round(racers).is_due_to_end(Moment::at_second(second));
        let (won, playing) = ((Some(Won), 2), (None, 0));
        assert!(is_due(&[won, (Some(HitMine), 0)], 5));
        assert_eq!([61, 62].map(|second| is_due(&[won, playing], second)), [false, true]);
        assert_eq!([3599, 3600].map(|second| is_due(&[playing], second)), [false, true]);
    }

    #[test]
    fn only_the_last_seconds_before_the_start_are_a_countdown() {
        let left = |second| Round::countdown(round(&[]).stopwatch, Moment::at_second(second));
        assert_eq!([-9, -1, 0].map(left), [None, Some(Duration::from_secs(1)), None]);
    }
}

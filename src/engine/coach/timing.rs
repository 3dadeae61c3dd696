//! Divides a finished game's time into parts, from its moves alone. `docs/timing.md` defines the parts.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::time::Duration;

use super::demand::{Demand, Memory};
use super::review::{Review, ReviewStep};
use super::verdict::Verdict;
use crate::engine::rules::{Delay, Move, Outcome, Part, Square, TimeSpent};
use crate::engine::solver::Budget;

/// The fewest easy moves from which a player's pace, or their cost of travel, is measured.
const MIN_SAMPLES: usize = 5;
const FASTEST_PACE: Duration = Duration::from_millis(50);
/// A wait is a stall for as long as it lasts beyond this many times the player's pace.
const PACES_TO_STALL: u32 = 10;
const STOPS_KEPT: usize = 3;
/// The limit on solver work for finding what all of a game's moves took.
const STEPS_PER_GAME: usize = 6_000_000;

#[derive(Clone, Debug)]
pub struct Timing {
    pub spent: TimeSpent,
    /// The player's usual time for an easy move on the next square.
    pub pace: Duration,
    /// The effective moves after the first open, in order.
    pub moves: Vec<EffectiveMove>,
}

/// A move that uncovered something, or put the first flag on a mine.
#[derive(Clone, Copy, Debug)]
pub struct EffectiveMove {
    /// The move's number in the review, counted from 1.
    pub step: usize,
    pub square: Square,
    /// The time since the effective move before it.
    pub gap: Duration,
    pub demand: Demand,
    /// The length of a straight line from the effective move before it, in squares.
    distance: f64,
    /// How many clicks were wasted during the gap.
    pub wasted_clicks: u32,
    is_opening_click: bool,
    /// Whether the move placed a flag that no later chord touched.
    pub is_unused_flag: bool,
}

impl Timing {
    /// Divides the time of the game in `review`, which lasted for `total`.
    pub fn of(review: &Review, total: Duration, budget: &mut Budget) -> Self {
        let moves = budget.lend(STEPS_PER_GAME, |budget| effective_moves(review, total, budget));
        let pace = pace_of(&moves);
        let travel = travel_cost(&moves, pace);
        let mut spent = TimeSpent::default();
        for played in &moves {
            for (part, time) in played.spend(pace, travel) {
                spent.parts[part] += time;
                spent.peaks[part] = spent.peaks[part].max(Delay { time, step: played.step });
            }
            spent.stops.push(Delay { time: played.gap, step: played.step });
        }
        spent.stops.sort_unstable_by_key(|&stop| Reverse(stop));
        spent.stops.truncate(STOPS_KEPT);
        let after_last_move = total.saturating_sub(spent.total());
        spent.parts[Part::Wasted] += after_last_move;
        Self { spent, pace, moves }
    }
}

impl EffectiveMove {
    fn is_easy(&self) -> bool {
        self.demand == Demand::OneNumber && self.wasted_clicks == 0
    }

    /// Divides the move's gap. Each part takes what it asks for from what the parts before it have left.
    fn spend(&self, pace: Duration, travel: Duration) -> [(Part, Duration); 5] {
        let travel = travel.mul_f64(self.distance.max(1.0).log2());
        let (for_base, for_travel) =
            if self.is_unused_flag { (pace + travel, Duration::ZERO) } else { (pace, travel) };
        let thinking = match self.demand {
            Demand::OneNumber => Part::OneNumber,
            Demand::SeveralNumbers => Part::SeveralNumbers,
            Demand::Guess => Part::Guessing,
        };
        let first = if self.is_opening_click {
            (Part::Opening, self.gap)
        } else {
            (Part::Stalls, self.gap.saturating_sub(pace * PACES_TO_STALL))
        };
        let asked = [
            first,
            (if self.is_unused_flag { Part::UnusedFlags } else { Part::Base }, for_base),
            (Part::Travel, for_travel),
            (Part::Wasted, pace * self.wasted_clicks),
            (thinking, self.gap),
        ];
        let mut left = self.gap;
        asked.map(|(part, time)| {
            let taken = time.min(left);
            left -= taken;
            (part, taken)
        })
    }
}

fn effective_moves(review: &Review, total: Duration, budget: &mut Budget) -> Vec<EffectiveMove> {
    let (mut memory, mut flagged, mut moves) =
        (Memory::new(review.size), BTreeSet::new(), Vec::new());
    let mut previous: Option<(&ReviewStep, Square)> = None;
    for (step, played) in (1..).zip(&review.steps) {
        let is_effective = match played.turn.outcome {
            Outcome::Flagged(square) => played.verdict.is_none() && flagged.insert(square),
            outcome => outcome.has_uncovered(),
        };
        let Some(square) = played.turn.action.square().filter(|_| is_effective) else { continue };
        if let Some((last, from)) = previous {
            moves.push(EffectiveMove {
                step,
                square,
                // A recording's stated time may be a little short of the time of its last move.
                gap: played.at.min(total).saturating_sub(last.at),
                demand: memory.demand_of(played, budget),
                distance: square.straight_distance(from),
                wasted_clicks: played.clicks - last.clicks - 1,
                is_opening_click: played.is_opening_click,
                is_unused_flag: false,
            });
        }
        memory.see(played);
        // Time starts at the first open, although flags may come before it.
        if previous.is_some() || played.verdict == Some(Verdict::First) {
            previous = Some((played, square));
        }
    }
    let mut chorded = BTreeSet::new();
    for played in moves.iter_mut().rev() {
        match review.steps[played.step - 1].turn.action {
            Move::Chord(number) => chorded.extend(review.size.grid().neighbours(number)),
            Move::Flag(mine) => played.is_unused_flag = !chorded.contains(&mine),
            _ => {}
        }
    }
    moves
}

/// Returns the median gap of the easy moves on a neighbouring square, or of all moves if there are too few of those.
fn pace_of(moves: &[EffectiveMove]) -> Duration {
    let gap = |played: &EffectiveMove| played.gap.as_secs_f64();
    let near = moves.iter().filter(|played| played.is_easy() && played.distance < 1.5);
    let seconds = median(near.map(gap), MIN_SAMPLES).or_else(|| median(moves.iter().map(gap), 1));
    Duration::from_secs_f64(seconds.unwrap_or(0.0)).max(FASTEST_PACE)
}

/// Returns the time that each doubling of the distance adds to an easy move, as in Fitts's law.
fn travel_cost(moves: &[EffectiveMove], pace: Duration) -> Duration {
    let far = moves.iter().filter(|played| played.is_easy() && played.distance >= 2.0);
    let costs =
        far.map(|played| (played.gap.as_secs_f64() - pace.as_secs_f64()) / played.distance.log2());
    Duration::from_secs_f64(median(costs, MIN_SAMPLES).unwrap_or(0.0).max(0.0))
}

/// Returns the median of `values`, or `None` if there are fewer than `at_least`, which must be 1 or more.
pub fn median(values: impl Iterator<Item = f64>, at_least: usize) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    (values.len() >= at_least)
        .then(|| values[values.len() / 2].midpoint(values[(values.len() - 1) / 2]))
}

#[cfg(test)]
mod tests;

//! Sums up where the time went in many wins, and names the part to work on if the wins show one clearly.

use std::cmp::Reverse;
use std::time::Duration;

use crate::engine::rules::{ByPart, Delay, Kind, Level, Part, TimeSpent, Variant};

/// The percentage of an Expert win's time that each part takes, in the order of [`Part::ALL`], for wins of under so many
/// seconds. They were measured on 594 wins by 26 fast players, in the public recordings of the Gold Sheep Cup.
const NORMS: [(u64, ByPart<f64>); 4] = [
    (50, ByPart([47.0, 20.0, 20.0, 2.8, 1.2, 0.2, 8.0, 0.7, 0.6])),
    (65, ByPart([45.0, 20.0, 21.0, 3.5, 1.3, 0.4, 7.0, 0.8, 0.4])),
    (80, ByPart([45.0, 15.0, 18.0, 2.8, 1.1, 0.8, 15.0, 1.3, 0.4])),
    (120, ByPart([44.0, 15.0, 16.0, 3.4, 1.0, 1.8, 18.0, 1.3, 0.2])),
];
/// The fewest wins that are compared with the norms.
const MIN_WINS: usize = 10;
/// How far above its norm a part must be before it is named: in percentage points, and in standard errors.
const MIN_EXCESS: f64 = 2.0;
/// The most wins that count as recent.
const MAX_RECENT: usize = 50;
/// The most points in a part's trend.
const TREND_POINTS: usize = 12;
const EXAMPLES: usize = 3;

/// Where a player's time goes in one kind of game. Every time is the mean for one win, in seconds.
#[derive(Clone, Debug)]
pub struct Habits {
    pub finding: Finding,
    /// How many recent wins `own` is the mean of.
    pub wins: usize,
    pub own: ByPart<f64>,
    /// What `own` is compared with: other players of the same speed if the finding is about them, or else the player's
    /// earlier wins. `None` if there are no earlier wins.
    pub reference: Option<ByPart<f64>>,
    /// The means of equal runs of all the wins, oldest first.
    pub trend: Vec<ByPart<f64>>,
    /// The moves that best show the part to work on, or else the longest waits. Each has the index of its win.
    pub examples: Vec<(usize, Delay)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// This part takes clearly longer than it does for other players of the same speed.
    WorkOn(Part),
    /// No part is clearly above its norm.
    NothingStandsOut,
    /// The wins are fast enough to compare with the norms, once there are this many more.
    NeedsMore(usize),
    /// The norms are for another board or for faster players.
    NoNorm,
}

impl Habits {
    /// Sums up `wins` of one `kind`, given oldest first. Returns `None` if there are none.
    pub fn of(kind: Kind, wins: &[TimeSpent]) -> Option<Self> {
        let all: Vec<(usize, &TimeSpent)> = wins.iter().enumerate().collect();
        let is_standard = kind.level == Some(Level::Expert) && kind.variant == Variant::Classic;
        let is_latest_fast = norm_of(wins.last()?).is_some() && is_standard;
        let latest = &all[all.len().saturating_sub(MAX_RECENT)..];
        let fast: Vec<_> = latest
            .iter()
            .copied()
            .filter(|(_, win)| is_standard && norm_of(win).is_some())
            .collect();
        let (finding, recent, reference) = if fast.len() >= MIN_WINS {
            let usual = |win: &TimeSpent, part| {
                norm_of(win).map_or(0.0, |norm| norm[part]) / 100.0 * win.total().as_secs_f64()
            };
            (compare(&fast), &fast[..], Some(mean(&fast, usual)))
        } else {
            let (earlier, recent) = all.split_at(all.len() - all.len().div_ceil(2).min(MIN_WINS));
            let earlier = &earlier[earlier.len().saturating_sub(MAX_RECENT)..];
            let finding = if is_latest_fast {
                Finding::NeedsMore(MIN_WINS - fast.len())
            } else {
                Finding::NoNorm
            };
            (finding, recent, (!earlier.is_empty()).then(|| mean(earlier, seconds)))
        };
        let runs = all.len().min(TREND_POINTS);
        let run = |index: usize| {
            mean(&all[index * all.len() / runs..(index + 1) * all.len() / runs], seconds)
        };
        Some(Self {
            finding,
            wins: recent.len(),
            own: mean(recent, seconds),
            reference,
            trend: (0..runs).map(run).collect(),
            examples: examples(recent, finding),
        })
    }

    /// Whether `reference` is other players' times, and not the player's own earlier ones.
    pub fn has_norm(&self) -> bool {
        matches!(self.finding, Finding::WorkOn(_) | Finding::NothingStandsOut)
    }

    /// Returns how many more seconds a win spends on `part` than the reference does. It is negative for fewer.
    pub fn excess(&self, part: Part) -> f64 {
        self.reference.map_or(0.0, |reference| self.own[part] - reference[part])
    }
}

fn norm_of(win: &TimeSpent) -> Option<ByPart<f64>> {
    NORMS.iter().find(|(limit, _)| win.total() < Duration::from_secs(*limit)).map(|&(_, norm)| norm)
}

fn seconds(win: &TimeSpent, part: Part) -> f64 {
    win.parts[part].as_secs_f64()
}

fn count(wins: &[(usize, &TimeSpent)]) -> f64 {
    u32::try_from(wins.len()).unwrap_or(u32::MAX).into()
}

fn mean(wins: &[(usize, &TimeSpent)], value: impl Fn(&TimeSpent, Part) -> f64) -> ByPart<f64> {
    ByPart::from_fn(|part| wins.iter().map(|(_, win)| value(win, part)).sum::<f64>() / count(wins))
}

/// Compares each of `wins` with the norm for its own speed, and names the part that is furthest above if that is clear.
fn compare(wins: &[(usize, &TimeSpent)]) -> Finding {
    let points_over = |win: &TimeSpent, part| {
        let percent = 100.0 * seconds(win, part) / win.total().as_secs_f64().max(f64::MIN_POSITIVE);
        percent - norm_of(win).map_or(0.0, |norm| norm[part])
    };
    let excess = mean(wins, points_over);
    let variance = mean(wins, |win, part| (points_over(win, part) - excess[part]).powi(2));
    let standard_error = |part| (variance[part] / (count(wins) - 1.0)).sqrt();
    // The base pace is what being fast means, so it is no advice.
    let parts = Part::ALL.into_iter().filter(|&part| part != Part::Base);
    parts
        .max_by(|&a, &b| excess[a].total_cmp(&excess[b]))
        .filter(|&part| excess[part] > MIN_EXCESS * standard_error(part).max(1.0))
        .map_or(Finding::NothingStandsOut, Finding::WorkOn)
}

fn examples(wins: &[(usize, &TimeSpent)], finding: Finding) -> Vec<(usize, Delay)> {
    let mut all = Vec::new();
    for &(index, win) in wins {
        match finding {
            Finding::WorkOn(part) => all.push((index, win.peaks[part])),
            _ => all.extend(win.stops.iter().map(|&stop| (index, stop))),
        }
    }
    all.retain(|(_, delay)| !delay.time.is_zero());
    all.sort_by_key(|&(_, delay)| Reverse(delay));
    all.truncate(EXAMPLES);
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns a win of `seconds` at the norm for 50 to 65 s, with `points` percent of it moved from the base to `part`.
    fn win(seconds: f64, part: Part, points: f64) -> TimeSpent {
        let mut percents = NORMS[1].1;
        percents[part] += points;
        percents[Part::Base] -= points;
        let parts =
            ByPart::from_fn(|part| Duration::from_secs_f64(seconds * percents[part] / 100.0));
        let peaks = ByPart::from_fn(|part| Delay { time: parts[part] / 10, step: 7 });
        TimeSpent { parts, peaks, stops: vec![Delay { time: Duration::from_secs(2), step: 9 }] }
    }

    fn expert(wins: &[TimeSpent]) -> Habits {
        Habits::of(Kind::standard(Level::Expert), wins).unwrap()
    }

    #[test]
    fn ten_fast_wins_name_a_part_that_is_clearly_above_its_norm() {
        let wins = vec![win(60.0, Part::Wasted, 5.0); 10];
        assert_eq!(expert(&wins[..7]).finding, Finding::NeedsMore(3));
        let habits = expert(&wins);
        assert_eq!(habits.finding, Finding::WorkOn(Part::Wasted));
        assert!((habits.excess(Part::Wasted) - 3.0).abs() < 0.05);
        assert!(
            habits.examples.len() == 3 && habits.examples.iter().all(|(_, delay)| delay.step == 7)
        );
    }

    #[test]
    fn a_small_excess_an_unsteady_one_and_the_base_are_never_named() {
        let unsteady =
            [vec![win(60.0, Part::Stalls, 0.0); 9], vec![win(60.0, Part::Stalls, 40.0)]].concat();
        for wins in [
            vec![win(60.0, Part::Wasted, 1.5); 20],
            unsteady,
            vec![win(60.0, Part::Travel, -10.0); 20],
        ] {
            assert_eq!(expert(&wins).finding, Finding::NothingStandsOut);
        }
    }

    #[test]
    fn slower_players_and_other_boards_are_compared_with_their_earlier_wins() {
        let slow =
            [vec![win(300.0, Part::Stalls, 10.0); 30], vec![win(300.0, Part::Stalls, 0.0); 10]]
                .concat();
        let habits = expert(&slow);
        assert_eq!((habits.finding, habits.wins, habits.trend.len()), (Finding::NoNorm, 10, 12));
        assert!((habits.excess(Part::Stalls) + 30.0).abs() < 0.01);
        assert!(habits.examples.iter().all(|&(index, delay)| index >= 30 && delay.step == 9));

        let fast = vec![win(60.0, Part::Wasted, 5.0); 10];
        assert_eq!(
            Habits::of(Kind::standard(Level::Beginner), &fast).unwrap().finding,
            Finding::NoNorm
        );
        assert!(expert(&fast[..1]).reference.is_none());
    }
}

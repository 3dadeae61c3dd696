//! Deductions as data: which numbers prove which squares to be safe or mines.

use super::local::LocalFinding;
use super::position::{Position, Spot};
use super::region::Frontier;
use super::sweep::Sweep;
use super::{Budget, Error, Result};
use crate::engine::rules::Square;

/// The kinds of reasoning that can prove a square, ordered from the simplest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    OneNumber,
    TwoNumbers,
    SeveralNumbers,
    MineCount,
}

/// One step of reasoning: given the squares already known, the numbers at `clues` prove `safe` to be safe and `mines`
/// to be mines. [`Technique::MineCount`] also uses the total number of mines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub technique: Technique,
    pub clues: Vec<Square>,
    pub safe: Vec<Square>,
    pub mines: Vec<Square>,
}

type Settled = Vec<(Spot, bool)>;

impl Position {
    /// Returns the simplest single deduction that proves `square` safe or a mine, or `None` if there is none.
    pub fn prove(&self, square: Square, budget: &mut Budget) -> Result<Option<Deduction>> {
        let target = self.spot(square);
        budget.spend(self.spots().len())?;
        let mut clues: Vec<Spot> = self.clue_spots().collect();
        budget.spend(10 * clues.len())?;
        clues.sort_by_cached_key(|&clue| self.distance(clue, target));
        let proof = |technique, clues: &[Spot], finding| {
            let settled = self.found(finding);
            settled
                .iter()
                .any(|&(spot, _)| spot == target)
                .then(|| self.deduction(technique, clues, &settled))
        };

        let by_one = |&clue| proof(Technique::OneNumber, &[clue], self.single(clue)?);
        if let Some(deduction) = clues.iter().find_map(by_one) {
            return Ok(Some(deduction));
        }
        budget.spend(25 * clues.len())?;
        let by_two = |&clue| {
            self.pairs(clue)
                .find_map(|(other, finding)| proof(Technique::TwoNumbers, &[clue, other], finding))
        };
        if let Some(deduction) = clues.iter().find_map(by_two) {
            return Ok(Some(deduction));
        }
        for technique in [Technique::SeveralNumbers, Technique::MineCount] {
            let settled = self.settled_by(technique, budget)?;
            if let Some(&found) = settled.iter().find(|&&(spot, _)| spot == target) {
                return Ok(Some(self.shortest_proof(technique, found, settled, budget)));
            }
        }
        Ok(None)
    }

    fn settled_by(&self, technique: Technique, budget: &mut Budget) -> Result<Settled> {
        if technique == Technique::MineCount {
            return self.settled_by_count(budget);
        }
        let mut frontier = Frontier::new(self);
        let mut settled = Vec::new();
        for clue in self.clue_spots() {
            if !frontier.has_seen(clue) {
                settled.extend(
                    Sweep::new(frontier.region(self, clue, budget)?, budget)?.settled(self),
                );
            }
        }
        Ok(settled)
    }

    /// Returns a proof that one square is safe or a mine, leaving out the open numbers that it does not need.
    fn shortest_proof(
        &self,
        technique: Technique,
        target: (Spot, bool),
        mut settled: Settled,
        budget: &mut Budget,
    ) -> Deduction {
        let mut clues: Vec<Spot> = self.clue_spots().collect();
        clues.sort_by_key(|&clue| self.distance(clue, target.0));
        let needed = self.without_needless(clues, budget, |fewer, budget| {
            let still = fewer.settled_by(technique, budget)?;
            let follows = still.contains(&target);
            if follows {
                settled = still;
            }
            Ok(follows)
        });
        self.deduction(technique, &needed.clue_spots().collect::<Vec<_>>(), &settled)
    }

    /// Shortens a proof: returns this position with each open number in `untried` hidden, last first, if the claim
    /// `holds` is still true without it. If the solver's work limit is reached, some unneeded numbers remain.
    pub(super) fn without_needless(
        &self,
        mut untried: Vec<Spot>,
        budget: &mut Budget,
        mut holds: impl FnMut(&Self, &mut Budget) -> Result<bool>,
    ) -> Self {
        // Large batches are tried before small ones, since most numbers are irrelevant to any one square.
        let (mut position, mut run) = (self.clone(), untried.len());
        while !untried.is_empty() && budget.spend(2 * self.spots().len()).is_ok() {
            run = run.min(untried.len().div_ceil(2));
            let rest = untried.len() - run;
            let mut without = position.clone();
            untried[rest..].iter().for_each(|&clue| without.ignore(clue));
            match holds(&without, budget) {
                Ok(true) => {
                    position = without;
                    untried.truncate(rest);
                    run *= 2;
                }
                Ok(false) if run > 1 => run /= 2,
                Ok(false) => untried.truncate(rest),
                Err(Error::TooHard | Error::Impossible) => break,
            }
        }
        position
    }

    fn found(&self, LocalFinding { corner, safe, mines }: LocalFinding) -> Settled {
        let safe = self.members(corner, safe).map(|spot| (spot, false));
        safe.chain(self.members(corner, mines).map(|spot| (spot, true))).collect()
    }

    fn deduction(&self, technique: Technique, clues: &[Spot], settled: &Settled) -> Deduction {
        let sorted = |spots: Vec<Spot>| {
            let mut squares: Vec<Square> = self.squares(spots).collect();
            squares.sort();
            squares
        };
        let those = |mined: bool| {
            settled.iter().filter(|found| found.1 == mined).map(|found| found.0).collect()
        };
        Deduction {
            technique,
            clues: sorted(clues.to_vec()),
            safe: sorted(those(false)),
            mines: sorted(those(true)),
        }
    }

    /// Returns the squared Euclidean distance between `a` and `b`.
    fn distance(&self, a: Spot, b: Spot) -> usize {
        let stride = self.stride();
        (a / stride).abs_diff(b / stride).pow(2) + (a % stride).abs_diff(b % stride).pow(2)
    }
}

//! Builds a proof by chaining steps, using the simplest methods that reach the goal.
//!
//! Flags are only the player's opinion, so no proof relies on a flag.

use super::groups::GroupSearch;
use super::scene::Scene;
use super::step::{Clue, Proof, Step};
use super::{cases, suppose};
use crate::engine::rules::{Board, Square, SquareMap};
use crate::engine::solver::{Budget, OddsMap, Position, Result};

#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// Asks for a proof that any one square is safe. Of equally simple proofs, the nearest to this square is preferred.
    SafeNear(Square),
    Settle(Square),
}

#[derive(Clone, Copy)]
enum Means {
    /// A proof that compares the mines needed by overlapping open numbers, using at most this many of them.
    Numbers(usize),
    /// A proof from the board's total of mines and at most this many open numbers.
    Count(usize),
    /// A proof by contradiction that may end by combining at most this many "at least/at most n mines here" facts.
    Suppose(usize),
    Cases,
}

/// The methods for finding the next step of a proof, in the order in which they are tried: simplest first.
const MEANS: [Means; 14] = [
    Means::Numbers(1),
    Means::Numbers(2),
    Means::Numbers(3),
    Means::Count(2),
    Means::Numbers(4),
    Means::Count(4),
    Means::Numbers(6),
    Means::Count(7),
    Means::Suppose(0),
    Means::Suppose(1),
    Means::Numbers(9),
    Means::Count(12),
    Means::Suppose(6),
    Means::Cases,
];

/// The base limit on solver work for one attempt to prove a square by comparing numbers. Larger boards get a bit more.
const STEPS_PER_SEARCH: usize = 30_000;
/// The most squares on which each expensive proof method is tried, in one search for the next step of a proof.
const MAX_TARGETS: usize = 40;

/// Returns a proof of `goal`, or `None` if the goal is not certain. Without `odds`, only squares that one or two
/// numbers decide count as certain.
pub fn prove(
    board: &Board,
    odds: Option<&OddsMap>,
    goal: Goal,
    budget: &mut Budget,
) -> Result<Option<Proof>> {
    budget.spend(20 * board.grid().area())?;
    let mut scene = Scene { board, shown: Position::new(board), certain: certainties(board, odds) };
    if !scene.targets().any(|target| goal.wants(target)) {
        return Ok(None);
    }
    let mut obvious = obvious_mines(&scene);
    // If the goal is itself an obvious mine, it still gets a step of its own.
    obvious.retain(|&mine| !goal.wants((mine, true)));
    for &mine in &obvious {
        scene.shown.assume(mine, true);
    }

    let mut trail = Proof { obvious, steps: Vec::new() };
    loop {
        let steps = simplest_steps(&scene, goal, budget)?;
        let reaches =
            |step: &&Step| step.settled().any(|at| goal.wants((at, step.mines.contains(&at))));
        let proofs =
            steps.iter().filter(reaches).take(MAX_TARGETS).map(|last| trail.ending_in(last));
        let shortest = proofs.min_by_key(|proof| proof.steps.len());
        if shortest.is_some() || steps.is_empty() {
            return Ok(shortest);
        }
        let mut learnt: Vec<Square> = Vec::new();
        for step in steps {
            let clues = step.clues();
            budget.spend(clues.len() * learnt.len())?;
            // Skip a step if an earlier step of this pass changed its clues. The next pass finds it again.
            if !learnt.iter().any(|&square| clues.iter().any(|clue| clue.covers(square))) {
                learnt.extend(step.settled());
                step.safe.iter().for_each(|&square| scene.shown.assume(square, false));
                step.mines.iter().for_each(|&square| scene.shown.assume(square, true));
                trail.steps.push(step);
            }
        }
    }
}

/// Returns the shortest one-step proof by contradiction that some square is safe, even if a simpler proof exists.
pub fn prove_by_supposing(
    board: &Board,
    odds: &OddsMap,
    budget: &mut Budget,
) -> Result<Option<Proof>> {
    let mut scene =
        Scene { board, shown: Position::new(board), certain: certainties(board, Some(odds)) };
    let trail = Proof { obvious: obvious_mines(&scene), steps: Vec::new() };
    for &mine in &trail.obvious {
        scene.shown.assume(mine, true);
    }
    let mut steps = Vec::new();
    for safe in scene.targets().filter(|&(_, is_mine)| !is_mine) {
        steps.extend(suppose::refute(&scene, safe, 0, budget)?);
    }
    Ok(steps.iter().min_by_key(|step| step.clues().len()).map(|step| trail.ending_in(step)))
}

/// Returns the candidates for a proof's next step, best first, using the simplest method that proves any square.
fn simplest_steps(scene: &Scene, goal: Goal, budget: &mut Budget) -> Result<Vec<Step>> {
    budget.spend(4 * scene.board.grid().area())?;
    let (Goal::SafeNear(near) | Goal::Settle(near)) = goal;
    let mut targets: Vec<(Square, bool)> = scene.targets().collect();
    targets.sort_by_key(|&target| (!goal.wants(target), target.0.distance(near)));
    let mut search = GroupSearch::new(scene);
    // Prefer one step that reaches the goal to a chain of simpler steps, unless it merely bundles those steps.
    let direct =
        MEANS.iter().take(3).filter(|_| matches!(goal, Goal::Settle(_))).map(|&means| (means, 1));
    let all = MEANS.iter().map(|&means| match means {
        Means::Numbers(..=3) => (means, usize::MAX),
        Means::Cases => (means, 1),
        _ => (means, MAX_TARGETS),
    });
    for (means, most_targets) in direct.chain(all) {
        let mut steps: Vec<Step> = Vec::new();
        for &target in targets.iter().take(most_targets) {
            budget.spend(steps.len())?;
            if !steps.iter().any(|step| step.settled().any(|square| square == target.0)) {
                steps.extend(attempt(scene, &mut search, means, target, budget)?);
            }
        }
        if most_targets == 1 {
            steps.retain(|step| !step.hides_a_simpler_one());
        }
        if matches!(means, Means::Suppose(_)) {
            steps.sort_by_key(|step| (step.safe.is_empty(), step.clues().len()));
        }
        if !steps.is_empty() {
            return Ok(steps);
        }
    }
    Ok(Vec::new())
}

fn attempt(
    scene: &Scene,
    search: &mut GroupSearch,
    means: Means,
    target: (Square, bool),
    budget: &mut Budget,
) -> Result<Option<Step>> {
    let (first_clues, most): (Vec<Clue>, usize) = match means {
        Means::Numbers(most) => (scene.numbers_around(target.0).collect(), most),
        Means::Count(most) => (vec![Clue::Count], most + 1),
        Means::Suppose(bounds) => return suppose::refute(scene, target, bounds, budget),
        Means::Cases => return cases::list(scene, target.0, budget),
    };
    let found = first_clues.into_iter().find_map(|first| {
        let steps = STEPS_PER_SEARCH + 4 * scene.board.grid().area();
        budget.lend(steps, |budget| search.settle(target, first, most, budget)).ok()?
    });
    // Fail if the overall budget ran out, so that the size of the budget never changes which proof is returned.
    budget.spend(1)?;
    Ok(found)
}

fn certainties(board: &Board, odds: Option<&OddsMap>) -> SquareMap<Option<bool>> {
    let local = odds.is_none().then(|| {
        let mut position = Position::new(board);
        position.settle_locally();
        position
    });
    let mut certain = SquareMap::filled(board.grid(), None);
    for square in board.grid().squares() {
        let weighed = odds.and_then(|odds| odds[square]?.is_mine());
        certain[square] = weighed.or_else(|| local.as_ref()?.is_mine(square));
    }
    certain
}

fn obvious_mines(scene: &Scene) -> Vec<Square> {
    let groups = scene.shown.clues().filter_map(|at| Some(scene.group(scene.number(at)?)));
    let full = groups.filter(|group| group.mines == group.squares.len());
    let mut mines: Vec<Square> = full.flat_map(|group| group.squares).collect();
    mines.sort_unstable();
    mines.dedup();
    mines
}

impl Goal {
    fn wants(self, (square, is_mine): (Square, bool)) -> bool {
        match self {
            Self::SafeNear(_) => !is_mine,
            Self::Settle(wanted) => square == wanted,
        }
    }
}

impl Proof {
    /// Returns a proof whose final step is `last`, without the earlier steps and known mines that it does not rely on.
    fn ending_in(&self, last: &Step) -> Self {
        let (mut clues, mut steps) = (last.clues(), vec![last.clone()]);
        for step in self.steps.iter().rev() {
            if step.settled().any(|square| clues.iter().any(|clue| clue.covers(square))) {
                clues.extend(step.clues());
                steps.push(step.clone());
            }
        }
        steps.reverse();
        let is_needed = |mine: &Square| clues.iter().any(|clue| clue.covers(*mine));
        Self { obvious: self.obvious.iter().copied().filter(is_needed).collect(), steps }
    }
}

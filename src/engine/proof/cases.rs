//! Proof by cases, the last resort: finds the fewest clues that decide a square, and lists the ways to satisfy them.

use std::collections::BTreeSet;

use super::scene::Scene;
use super::step::{Clue, Deduction, Group, Step};
use crate::engine::rules::Square;
use crate::engine::solver::{Budget, Result, Technique};

const MAX_WAYS: usize = 6;

pub fn list(scene: &Scene, target: Square, budget: &mut Budget) -> Result<Option<Step>> {
    let Some(found) = scene.shown.prove(target, budget)? else { return Ok(None) };
    let mut clues: Vec<Clue> = found.clues.iter().filter_map(|&at| scene.number(at)).collect();
    let mut groups: Vec<Group> = clues.iter().map(|&clue| scene.group(clue)).collect();
    let squares: BTreeSet<Square> =
        groups.iter().flat_map(|group| &group.squares).copied().collect();
    let squares: Vec<Square> = squares.into_iter().collect();
    if found.technique == Technique::MineCount {
        clues.push(Clue::Count);
        groups.push(scene.group(Clue::Count));
    }
    let mut ways = Vec::new();
    extend(&groups, &squares, 0, &mut Vec::new(), &mut ways, budget)?;
    let is_every_way = ways.len() <= MAX_WAYS;
    ways.truncate(MAX_WAYS);
    let argument = Deduction::Cases { clues, squares, ways, is_every_way };
    Ok(Some(Step { argument, safe: found.safe, mines: found.mines }))
}

/// Lists the cases of a proof by backtracking: adds to `ways` the mine placements on `squares` that satisfy `groups`,
/// until there are too many to show. The first `decided` squares are fixed, with `mines` the mines among them.
fn extend(
    groups: &[Group],
    squares: &[Square],
    decided: usize,
    mines: &mut Vec<Square>,
    ways: &mut Vec<Vec<Square>>,
    budget: &mut Budget,
) -> Result<()> {
    budget.spend(groups.len() * (1 + decided))?;
    let can_be_met = |group: &Group| {
        let within = |some: &[Square]| some.iter().filter(|&&at| group.clue.covers(at)).count();
        let (placed, undecided) =
            (within(mines), group.squares.len() - within(&squares[..decided]));
        (placed..=placed + undecided).contains(&group.mines)
    };
    if ways.len() > MAX_WAYS || !groups.iter().all(can_be_met) {
        return Ok(());
    }
    let Some(&next) = squares.get(decided) else {
        ways.push(mines.clone());
        return Ok(());
    };
    mines.push(next);
    extend(groups, squares, decided + 1, mines, ways, budget)?;
    mines.pop();
    extend(groups, squares, decided + 1, mines, ways, budget)
}

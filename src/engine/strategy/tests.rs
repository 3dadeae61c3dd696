use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::*;
use crate::engine::generator;
use crate::engine::rules::testing::{board, seeded};
use crate::engine::rules::{Board, Grid, Layout, Level, Size, Square};
use crate::engine::solver::{self, Budget, Position, Weight};

fn settled(board: &Board) -> Position {
    Position::settled(board, &solver::odds(board, &mut Budget::full()).unwrap())
}

fn plan(position: &Position) -> Plan {
    Plan::new(position.clone(), &mut Budget::full()).unwrap()
}

/// Autoplays a seeded game, and returns each position that needed a guess, with the square that was guessed.
fn guesses(size: Size, seed: u64) -> Vec<(Position, Square)> {
    let first = size.grid().middle();
    let layout = generator::classic(size, first, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut position = Position::covered(size);
    let (mut last, mut found) = (first, Vec::new());
    for guess in autoplay(&layout, first).unwrap().guesses {
        position.clear_from(&layout, last, &mut Budget::full()).unwrap();
        found.push((position.clone(), guess));
        last = guess;
    }
    found
}

/// Returns how many of `layouts` the best play wins after opening `square`, found by trying every order of moves.
fn brute_force(layouts: &[&Layout], square: Square, others: &[Square]) -> usize {
    let mut by_number: BTreeMap<u8, Vec<&Layout>> = BTreeMap::new();
    for &layout in layouts.iter().filter(|layout| !layout.is_mine(square)) {
        by_number.entry(layout.number(square)).or_default().push(layout);
    }
    let best = |layouts: Vec<&Layout>| {
        let is_possible =
            |&at: &Square| at != square && layouts.iter().any(|layout| !layout.is_mine(at));
        let rest: Vec<Square> = others.iter().copied().filter(is_possible).collect();
        let is_safe = |&&at: &&Square| layouts.iter().all(|layout| !layout.is_mine(at));
        match rest.iter().find(is_safe) {
            Some(&safe) => brute_force(&layouts, safe, &rest),
            None => rest.iter().map(|&at| brute_force(&layouts, at, &rest)).max().unwrap_or(1),
        }
    };
    by_number.into_values().map(best).sum()
}

#[test]
fn the_chance_to_win_is_exact() {
    for (picture, mines, chance) in [
        ("#1#", 1, 0.5),
        ("#1#1.1#1#", 2, 1.0),
        ("11 ##", 1, 0.5),
        ("## 11 .. 11 ##", 2, 0.25),
        // Opening an end square reveals where the mine is, unless that square is the mine.
        ("###", 1, 2.0 / 3.0),
        ("## ##", 1, 0.25),
    ] {
        let found = plan(&settled(&board(picture, mines))).win_chance(&mut Budget::full()).unwrap();
        assert!((found.unwrap() - chance).abs() < 1e-12, "{picture}: {found:?}");
    }
}

#[test]
fn only_a_guess_that_no_number_can_ever_help_is_unavoidable() {
    for (picture, mines, is_so) in [
        ("## 11 .. 11 ## ## ##", 3, true),
        ("#1 #1 ## ##", 1, false),
        ("#1##", 1, false),
        ("###### #####3 ######", 5, false),
    ] {
        let board = board(picture, mines);
        let corner = board.grid().square(1, 1).unwrap();
        let found = is_unavoidable(&settled(&board), corner, &mut Budget::full());
        assert_eq!(found, Ok(is_so), "{picture}");
    }
}

#[test]
fn a_guess_is_the_same_on_any_budget_that_gives_one() {
    for (position, guess) in (0..6).flat_map(|seed| guesses(Level::Expert.size(), seed)) {
        for steps in [3_000, 30_000, 100_000, 300_000, 1_000_000] {
            let budget = &mut Budget::of(steps);
            match Plan::new(position.clone(), budget).and_then(|mut plan| plan.best(budget)) {
                Ok(found) => assert_eq!(found, Some(guess)),
                Err(_) => assert!(budget.is_spent()),
            }
        }
    }
}

#[test]
fn real_endgames_of_up_to_a_thousand_arrangements_are_searched_and_not_always_won_by_the_safest() {
    let (mut endgames, mut riskier) = (0, 0);
    for (position, guess) in (0..60).flat_map(|seed| guesses(Level::Expert.size(), seed)) {
        let all = position.arrangements(&mut Budget::full()).unwrap();
        if all.count().share_of(Weight::ONE) <= 1000.0 {
            assert!(plan(&position).win_chance(&mut Budget::full()).unwrap().is_some());
            let risks: BTreeMap<Square, f64> =
                all.odds().map(|(at, odds)| (at, odds.probability())).collect();
            endgames += 1;
            riskier += u32::from(risks.values().any(|&risk| risk < risks[&guess] - 1e-9));
        }
    }
    assert!(endgames > 30 && riskier > 0, "{riskier} of {endgames}");
}

#[test]
fn a_riskier_guess_is_given_only_for_a_reason_that_holds() {
    let budget = &mut Budget::full();
    for (position, guess) in (0..40).flat_map(|seed| guesses(Level::Intermediate.size(), seed)) {
        let risks: BTreeMap<Square, f64> = position
            .arrangements(budget)
            .unwrap()
            .odds()
            .map(|(at, odds)| (at, odds.probability()))
            .collect();
        if risks.values().any(|&risk| risk < risks[&guess] - 1e-9) {
            match plan(&position).reason(budget).unwrap() {
                Advantage::WinsMore { safest_worth } => assert!(safest_worth < 1.0),
                Advantage::FiftyFifty | Advantage::CutOff => {
                    assert!(is_unavoidable(&position, guess, budget).unwrap());
                }
                _ => assert_eq!(plan(&position).win_chance(budget), Ok(None)),
            }
        }
    }
}

#[test]
fn the_largest_board_gets_a_guess() {
    let size = Size::new(Grid::new(100, 100).unwrap(), 2000).unwrap();
    let layout =
        generator::classic(size, size.grid().middle(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let position = solver::clear(&layout, size.grid().middle(), &mut Budget::full()).unwrap();
    let guess = plan(&position).best(&mut Budget::full()).unwrap().unwrap();
    assert_eq!(position.is_mine(guess), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, ..seeded() })]

    #[test]
    fn every_squares_chance_matches_brute_force(seed: u64, mines in 4..9usize) {
        let grid = Grid::new(4, 6).unwrap();
        for (position, guess) in guesses(Size::new(grid, mines).unwrap(), seed) {
            let budget = &mut Budget::full();
            let squares: Vec<Square> = grid.squares().filter(|&at| position.is_mine(at).is_none()).collect();
            let all = position.arrangements(budget).unwrap().list(&squares);
            if all.len() > 40 {
                continue;
            }
            let layout = |&bits: &u128| {
                let listed = (0..squares.len()).filter(|at| bits >> at & 1 == 1).map(|at| squares[at]);
                Layout::new(grid, listed.chain(grid.squares().filter(|&at| position.is_mine(at) == Some(true))))
            };
            let layouts: Vec<Layout> = all.iter().map(layout).collect();
            let layouts: Vec<&Layout> = layouts.iter().collect();
            let mut plan = plan(&position);
            let best = plan.win_chance(budget).unwrap().unwrap();
            for &square in &squares {
                let worth = plan.rate(square, budget).unwrap().unwrap().worth;
                let wins = Weight::ratio(brute_force(&layouts, square, &squares), all.len());
                prop_assert!((best * worth - wins.share_of(Weight::ONE)).abs() < 1e-9 && worth <= 1.0);
                prop_assert!(square != guess || worth >= 1.0);
            }
        }
    }
}

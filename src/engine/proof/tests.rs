use std::time::Duration;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::checker::check;
use super::scene::Scene;
use super::*;
use crate::engine::generator;
use crate::engine::rules::testing::{board, seeded};
use crate::engine::rules::{Board, Game, Grid, Level, Move, Size, SquareMap, TimedMove};
use crate::engine::solver::{self, Budget, Odds, Position};

fn checked(board: &Board, goal: Goal) -> Option<Proof> {
    let odds = solver::odds(board, &mut Budget::full()).unwrap();
    prove(board, Some(&odds), goal, &mut Budget::full())
        .unwrap()
        .inspect(|proof| check(board, proof))
}

#[test]
fn each_method_is_used_only_where_no_simpler_one_will_do() {
    for (picture, mines, method, steps) in [
        ("1#1##", 2, Method::OneNumber, 1),
        ("1111 ####", 2, Method::TwoNumbers, 1),
        ("#1#3#1# #######", 3, Method::Groups, 1),
        ("#1###", 1, Method::Count, 1),
    ] {
        let board = board(picture, mines);
        let proof = checked(&board, Goal::SafeNear(board.grid().middle())).unwrap();
        assert_eq!((proof.method(), proof.steps.len()), (method, steps), "{picture}");
    }
}

#[test]
fn a_flag_proves_nothing() {
    let board = board("F1#", 1);
    assert_eq!(checked(&board, Goal::SafeNear(board.grid().middle())), None);
}

/// Plays a seeded game to its end, and returns the positions in which one or two numbers prove no square safe.
fn hard_positions(size: Size, seed: u64) -> Vec<Board> {
    let first = size.grid().middle();
    let mut game = Game::new(size);
    game.lay_mines(
        generator::classic(size, first, &mut Xoshiro256PlusPlus::seed_from_u64(seed)),
        None,
    );
    let (mut positions, mut opens) = (Vec::new(), vec![first]);
    loop {
        for square in opens {
            game.apply(TimedMove { at: Duration::ZERO, action: Move::Open(square) }).unwrap();
        }
        if game.status().is_over() {
            return positions;
        }
        let board = game.board().into_owned();
        let mut local = Position::new(&board);
        local.settle_locally();
        let covered = || size.grid().squares().filter(|&at| board[at].number().is_none());
        opens = covered().filter(|&at| local.is_mine(at) == Some(false)).collect();
        if opens.is_empty() {
            let odds = solver::odds(&board, &mut Budget::full()).unwrap();
            let risk = |&at: &_| odds[at].map_or(1.0, Odds::probability);
            opens.extend(covered().min_by(|a, b| risk(a).total_cmp(&risk(b))));
            positions.push(board);
        }
    }
}

#[test]
fn few_hard_positions_fall_back_on_cases() {
    let positions = (0..300).flat_map(|seed| hard_positions(Level::Expert.size(), seed));
    let proofs =
        positions.filter_map(|board| checked(&board, Goal::SafeNear(board.grid().middle())));
    let methods: Vec<Method> = proofs.map(|proof| proof.method()).collect();
    let count = |wanted| methods.iter().filter(|&&method| method == wanted).count();
    let counts = [Method::Groups, Method::Count, Method::Suppose, Method::Cases].map(count);
    assert!(
        counts[..3].iter().all(|&count| count > 0) && 100 * counts[3] <= 3 * methods.len(),
        "{counts:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn cases_can_show_any_certain_square(seed: u64, mines in 8..16usize) {
        for board in hard_positions(Size::new(Grid::new(6, 6).unwrap(), mines).unwrap(), seed) {
            let certain = SquareMap::filled(board.grid(), None);
            let scene = Scene { board: &board, shown: Position::new(&board), certain };
            let odds = solver::odds(&board, &mut Budget::full()).unwrap();
            for square in odds.holding(Some(Odds::Safe)) {
                let step = cases::list(&scene, square, &mut Budget::full()).unwrap().unwrap();
                prop_assert!(step.safe.contains(&square));
                check(&board, &Proof { obvious: Vec::new(), steps: vec![step] });
            }
        }
    }

    #[test]
    fn every_certain_square_and_no_other_has_a_proof_that_checks(seed: u64, mines in 8..16usize) {
        for board in hard_positions(Size::new(Grid::new(7, 8).unwrap(), mines).unwrap(), seed) {
            for (square, odds) in solver::odds(&board, &mut Budget::full()).unwrap().iter() {
                let Some(odds) = odds else { continue };
                let last = checked(&board, Goal::Settle(square)).and_then(|mut proof| proof.steps.pop());
                prop_assert_eq!(last.as_ref().map(|step| step.mines.contains(&square)), odds.is_mine());
                prop_assert!(last.is_none_or(|step| step.settled().any(|at| at == square)));
            }
        }
    }
}

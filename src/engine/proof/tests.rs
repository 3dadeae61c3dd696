use std::time::Duration;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::checker::check;
use super::*;
use crate::engine::generator;
use crate::engine::rules::testing::{board, seeded};
use crate::engine::rules::{Board, Cell, Game, Grid, Level, Move, Size, TimedMove};
use crate::engine::solver::{self, Budget, Odds, Position};

fn checked(board: &Board, goal: Goal) -> Option<Proof> {
    let odds = solver::odds(board, &mut Budget::full()).unwrap();
    prove(board, Some(&odds), goal, &mut Budget::full()).unwrap().inspect(check)
}

fn hint(board: &Board) -> Option<Proof> {
    checked(board, Goal::SafeNear(board.grid().middle()))
}

#[test]
fn each_method_is_used_only_where_no_simpler_one_will_do() {
    for (picture, mines, method, frames) in [
        ("1F1##", 2, Method::OneNumber, 1),
        ("1111 ####", 2, Method::TwoNumbers, 2),
        ("#1#3#1# #######", 3, Method::Groups, 5),
        ("#1###", 1, Method::Count, 2),
    ] {
        let proof = hint(&board(picture, mines)).unwrap();
        assert_eq!((proof.method, proof.frames.len()), (method, frames), "{picture}");
    }
}

#[test]
fn a_flag_proves_nothing() {
    assert_eq!(hint(&board("F1#", 1)), None);
}

#[test]
fn only_a_proof_of_one_step_explains_an_obvious_mine_and_only_if_it_has_no_flag() {
    for (picture, mines, frames) in [("1#1##", 2, 2), ("1F1##", 2, 1)] {
        assert_eq!(hint(&board(picture, mines)).unwrap().frames.len(), frames, "{picture}");
    }
    assert_eq!(hint(&board("1###1###", 2)).unwrap().obvious.len(), 1);
}

#[test]
fn a_number_shows_all_its_obvious_mines_in_one_frame() {
    let board = board("2# 2# 1#", 2);
    let proof = checked(&board, Goal::Settle(board.grid().square(1, 2).unwrap())).unwrap();
    assert_eq!((proof.obvious.len(), proof.frames.len()), (0, 1));
    assert_eq!(proof.frames[0].decided().len(), 2);
}

#[test]
fn a_count_starts_from_the_figure_on_the_counter() {
    let proof = hint(&board("1###1##F", 2)).unwrap();
    let [_, Frame::MinesLeft { doubtful, unflagged }, _] = &proof.frames[..] else {
        panic!("{proof:?}")
    };
    assert_eq!((doubtful[0].col(), unflagged[0].col()), (8, 2));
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

/// Returns the hint's proof in each hard position of seeded Expert games. In every second game the obvious mines are flagged.
pub fn hard_proofs(games: u64) -> Vec<Proof> {
    let positions = (0..games).flat_map(|seed| {
        hard_positions(Level::Expert.size(), seed).into_iter().map(move |mut board| {
            let flags = obvious_mines(&Position::new(&board)).into_iter().filter(|_| seed % 2 == 0);
            flags.for_each(|mine| board[mine] = Cell::Flag);
            board
        })
    });
    positions.filter_map(|board| hint(&board)).collect()
}

#[test]
fn hard_positions_get_few_frames_and_seldom_fall_back_on_cases() {
    let proofs = hard_proofs(400);
    let count = |wanted| proofs.iter().filter(|proof| proof.method == wanted).count();
    let counts = [Method::Groups, Method::Count, Method::Suppose, Method::Cases].map(count);
    assert_eq!(counts.iter().sum::<usize>(), proofs.len());
    assert!(
        counts[..3].iter().all(|&count| count > 0) && 100 * counts[3] <= proofs.len(),
        "{counts:?}"
    );
    let mut frames: Vec<usize> = proofs.iter().map(|proof| proof.frames.len()).collect();
    frames.sort_unstable();
    assert!(frames[frames.len() / 2] <= 5 && frames[frames.len() * 9 / 10] <= 8, "{frames:?}");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, ..seeded() })]

    #[test]
    fn cases_and_what_if_can_each_show_a_safe_square(seed: u64, mines in 8..16usize) {
        for board in hard_positions(Size::new(Grid::new(6, 6).unwrap(), mines).unwrap(), seed) {
            let odds = solver::odds(&board, &mut Budget::full()).unwrap();
            for answer in odds.holding(Some(Odds::Safe)) {
                let frames = cases::list(&board, &Position::new(&board), answer, &mut Budget::full()).unwrap().unwrap();
                check(&Proof { board: board.clone(), obvious: Vec::new(), frames, answer, method: Method::Cases });
            }
            prove_by_supposing(&board, &odds, &mut Budget::full()).unwrap().inspect(check);
        }
    }

    #[test]
    fn every_certain_square_and_no_other_has_a_proof_that_checks(seed: u64, mines in 8..16usize) {
        for board in hard_positions(Size::new(Grid::new(7, 8).unwrap(), mines).unwrap(), seed) {
            for (square, odds) in solver::odds(&board, &mut Budget::full()).unwrap().iter() {
                let Some(odds) = odds else { continue };
                let found = checked(&board, Goal::Settle(square)).and_then(|proof| proof.settled().find(|found| found.0 == proof.answer));
                prop_assert_eq!(found, odds.is_mine().map(|is_mine| (square, is_mine)));
            }
        }
    }
}

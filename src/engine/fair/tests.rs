use std::collections::BTreeMap;
use std::time::Duration;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

use super::lay;
use crate::engine::rules::testing::{any_layout_and_moves, draw, grid_and_square, play, seeded};
use crate::engine::rules::{Game, Move, Rulings, Size, Square, Status, TimedMove};
use crate::engine::solver::{self, Budget, Odds, Position};
use crate::engine::strategy::is_fifty_fifty;

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Plays `moves` by the fair rules as the server does, and asserts that no number already shown has changed.
fn make(game: &mut Game, moves: &[Move], seed: u64, steps: usize) -> Rulings {
    let laid = lay(game.clone(), moves, &mut rng(seed), &mut Budget::of(steps));
    if let Some(layout) = &laid.layout {
        let board = game.board().into_owned();
        assert_eq!(layout.size(), board.size());
        for (square, number) in
            layout.grid().squares().filter_map(|at| Some((at, board[at].number()?)))
        {
            assert_eq!((layout.is_mine(square), layout.number(square)), (false, number));
        }
        game.move_mines(layout);
    }
    for &action in moves {
        while game.apply(TimedMove { at: Duration::ZERO, action }).is_err() {
            game.lay_mines(laid.layout.clone().unwrap(), None);
        }
    }
    laid.rulings
}

/// Returns the game after playing `before` with the mines fixed, and then `moves` by the fair rules.
fn fair(picture: &str, before: &str, moves: &str, seed: u64) -> (Game, Rulings) {
    let mut game = play(picture, before);
    let parse = |text| Move::parse(text, game.board().grid()).unwrap();
    let moves: Vec<Move> = moves.split(';').map(parse).collect();
    let rulings = make(&mut game, &moves, seed, Budget::FULL);
    (game, rulings)
}

fn ending(picture: &str, before: &str, moves: &str) -> (Status, u32) {
    let (game, rulings) = fair(picture, before, moves, 1);
    (game.status(), rulings.forced)
}

#[test]
fn a_forced_guess_is_safe_but_a_certain_mine_is_not() {
    assert_eq!(ending("..* ...", "o 1 1", "o 1 3"), (Status::Won, 1));
    assert_eq!(ending("..* ...", "o 1 1", "o 2 3"), (Status::Won, 1));
    assert_eq!(ending("..*.*", "o 1 1", "o 1 3"), (Status::Lost, 0));
}

#[test]
fn beside_a_safe_square_only_a_lasting_fifty_fifty_may_be_guessed() {
    // The two squares of the first column are a lasting fifty-fifty, and the seventh column is provably safe.
    let (picture, before) = ("*....*..*. ..........", "o 1 3; o 2 6");
    let odds = solver::odds(&play(picture, before).board(), &mut Budget::full()).unwrap();
    assert!(odds.holding(Some(Odds::Safe)).next().is_some());
    assert_eq!(ending(picture, before, "o 1 1"), (Status::Playing, 1));
    assert_eq!(ending(picture, before, "o 2 10"), (Status::Lost, 0));
}

#[test]
fn a_chord_is_one_move_that_loses_if_its_squares_cannot_all_be_safe() {
    assert_eq!(ending(".*. ... ..*", "o 1 1; f 2 2", "c 1 1"), (Status::Playing, 1));
    // Either square under the 1s could be safe, but not both.
    let (game, rulings) = fair("... .*. ... ..*", "o 1 1; o 1 2; f 1 3", "c 1 2", 1);
    assert_eq!((game.status(), rulings.forced), (Status::Lost, 0));
}

#[test]
fn a_position_that_cannot_be_weighed_goes_as_the_mines_lie() {
    let mut game = play("..* ...", "o 1 1");
    let mine = Move::Open(game.board().grid().square(1, 3).unwrap());
    assert_eq!(make(&mut game, &[mine], 1, 0), Rulings { forced: 0, unweighed: 1 });
    assert_eq!(game.status(), Status::Lost);
}

#[test]
fn mines_are_laid_evenly_over_the_arrangements_that_fit() {
    // Two places are left for the mine beside the 1, and four for the other.
    let mut seen: BTreeMap<Vec<String>, u32> = BTreeMap::new();
    for seed in 0..1600 {
        let mut game = fair(".*.. ...*", "o 1 1", "o 1 2", seed).0;
        game.apply(TimedMove { at: Duration::ZERO, action: Move::Abandon }).unwrap();
        *seen.entry(draw(&game.board())).or_default() += 1;
    }
    assert!(seen.len() == 8 && seen.values().all(|count| (150..250).contains(count)), "{seen:?}");
}

/// Plays random safe squares, guessing only when forced, until `until` returns a square, and then opens that square.
/// Returns the final status, and whether `until` returned a square.
fn play_well(
    size: Size,
    first: Square,
    seed: u64,
    until: impl Fn(&Game) -> Option<Square>,
) -> (Status, bool) {
    let (mut game, mut chooser, mut next) = (Game::new(size), rng(seed), first);
    loop {
        make(&mut game, &[Move::Open(next)], seed, Budget::FULL);
        if game.status().is_over() {
            return (game.status(), false);
        }
        if let Some(square) = until(&game) {
            make(&mut game, &[Move::Open(square)], seed, Budget::FULL);
            return (game.status(), true);
        }
        let odds = solver::odds(&game.board(), &mut Budget::full()).unwrap();
        let possible = odds.iter().filter(|(_, odds)| matches!(odds, Some(Odds::Risk(_))));
        let guess = possible.map(|(square, _)| square).choose(&mut chooser);
        next = odds.holding(Some(Odds::Safe)).choose(&mut chooser).or(guess).unwrap();
    }
}

fn needless_guess(game: &Game) -> Option<Square> {
    let (board, budget) = (game.board(), &mut Budget::full());
    let odds = solver::odds(&board, budget).unwrap();
    odds.holding(Some(Odds::Safe)).next()?;
    let position = Position::settled(&board, &odds);
    board.grid().squares().find(|&at| {
        position.is_mine(at).is_none() && !is_fifty_fifty(&position, at, budget).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn good_play_always_wins_and_a_needless_guess_always_loses((grid, first) in grid_and_square(9), percent in 0..50usize, seed: u64) {
        let size = Size::new(grid, grid.area().saturating_sub(9) * percent / 100).unwrap();
        prop_assert_eq!(play_well(size, first, seed, |_| None).0, Status::Won);
        let (status, has_guessed) = play_well(size, first, seed, needless_guess);
        prop_assert_eq!(status, if has_guessed { Status::Lost } else { Status::Won });
    }

    #[test]
    fn the_log_and_the_last_layout_replay_any_game((mines, moves) in any_layout_and_moves(), batch in 1..6usize, seed: u64) {
        let (mut game, mut boards) = (Game::on(mines.clone(), None), Vec::new());
        let moves = [&moves[..], &[Move::Abandon]].concat();
        for some in moves.chunks(batch) {
            prop_assert_eq!(make(&mut game, some, seed, Budget::FULL).unweighed, 0);
            boards.push(draw(&game.board()));
        }
        let mut replay = Game::on(game.revealed_layout().unwrap_or(&mines).clone(), None);
        for (some, board) in moves.chunks(batch).zip(boards) {
            for &action in some {
                replay.apply(TimedMove { at: Duration::ZERO, action }).unwrap();
            }
            prop_assert_eq!(draw(&replay.board()), board);
        }
    }
}

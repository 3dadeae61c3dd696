use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::proof::Deduction;
use super::*;
use crate::engine::rules::testing::{any_layout, any_square, board, layout, seeded, words};
use crate::engine::rules::{Board, Cell, Grid, Layout, Size, Square, SquareMap};

/// Asserts that the board's simplest deduction matches `expected`: `c` is a clue, `s` a safe square and `m` a mine.
#[track_caller]
fn check(picture: &str, mines: usize, technique: Technique, expected: &str) {
    let board = board(picture, mines);
    let position = Position::new(&board);
    let all =
        board.grid().squares().filter_map(|at| position.prove(at, &mut Budget::full()).unwrap());
    let deduction = all
        .min_by_key(|found| (found.technique, found.safe.is_empty(), found.clues.len()))
        .unwrap();
    let mark = |square| {
        let marks = [(&deduction.clues, 'c'), (&deduction.safe, 's'), (&deduction.mines, 'm')];
        marks.iter().find(|(squares, _)| squares.contains(&square)).map_or('-', |&(_, mark)| mark)
    };
    let marks: Vec<char> = board.grid().squares().map(mark).collect();
    let drawn: Vec<String> =
        marks.chunks(board.grid().cols().into()).map(String::from_iter).collect();
    assert_eq!(drawn, words(expected));
    assert_eq!(deduction.technique, technique);
}

#[test]
fn one_number_settles_its_neighbours_whatever_is_flagged() {
    check("1#F", 2, Technique::OneNumber, "cm-");
    check(".F#", 1, Technique::OneNumber, "cs-");
}

#[test]
fn one_number_is_subtracted_from_another() {
    check("2## ##1", 2, Technique::TwoNumbers, "c-s m-c");
    check("121 ###", 2, Technique::TwoNumbers, "-cc m--");
    check("11# ###", 1, Technique::TwoNumbers, "ccs --s");
}

#[test]
fn several_numbers_give_a_proof_with_no_spare_clue() {
    check(
        "#1#3#1###1#
         ###########",
        5,
        Technique::SeveralNumbers,
        "sc-c-cs----
         ss-m-ss----",
    );
}

#[test]
fn the_count_of_mines_settles_far_squares() {
    check("#1###", 1, Technique::MineCount, "-c-ss");
    check("#1###", 3, Technique::MineCount, "-c-mm");
}

#[test]
fn an_impossible_position_is_reported() {
    for (picture, mines) in
        [("3# #.", 2), ("1. ..", 0), ("#1#", 2), ("#1###", 0), ("12 ##", 1), (".. ..", 1)]
    {
        assert_eq!(
            odds(&board(picture, mines), &mut Budget::full()),
            Err(Error::Impossible),
            "{picture}"
        );
    }
}

#[test]
fn an_impossible_position_has_its_numbers_or_its_total_blamed() {
    let blamed = |picture, mines| conflict(&board(picture, mines), &mut Budget::full()).unwrap();
    for (picture, columns) in [("1#3#1", vec![3]), ("1131 ####", vec![2, 3]), ("1*1*1", vec![3])] {
        let Conflict::Numbers(numbers) = blamed(picture, 2) else { panic!("{picture}") };
        assert_eq!(numbers.iter().map(|at| at.col()).collect::<Vec<_>>(), columns);
    }
    assert_eq!(blamed("#1###", 4), Conflict::Total { least: 1, most: 3 });
}

#[test]
fn a_start_that_needs_no_guess_is_found_if_there_is_one() {
    let start = |picture| start_without_guess(&layout(picture), &mut Budget::full()).unwrap();
    assert_eq!(start("*. .."), None);
    // From the zero, the last two squares are a guess.
    assert_eq!(start("..*.*").map(Square::col), Some(4));
}

/// A random 100 by 100 board on which the safe squares that `is_open` picks are open.
fn huge(mines_in_ten: u32, is_open: impl Fn(Square) -> bool) -> Board {
    let grid = Grid::new(100, 100).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mines = Layout::new(grid, grid.squares().filter(|_| rng.random_ratio(mines_in_ten, 10)));
    seen(&mines, is_open)
}

fn seen(mines: &Layout, is_open: impl Fn(Square) -> bool) -> Board {
    let mut board = Board::covered(mines.size());
    for square in mines.grid().squares().filter(|&square| !mines.is_mine(square) && is_open(square))
    {
        board[square] = Cell::Open(mines.number(square));
    }
    board
}

#[test]
fn odds_on_the_largest_board_add_up_to_its_mines() {
    let board = huge(3, |square| square.row() % 5 == 0 && square.col() % 2 == 0);
    let odds = odds(&board, &mut Budget::full()).unwrap();
    let expected: f64 = odds.iter().filter_map(|(_, odds)| odds).map(Odds::probability).sum();
    assert!((expected - f64::from(u16::try_from(board.size().mines()).unwrap())).abs() < 1e-6);
}

#[test]
fn a_position_that_is_too_hard_is_not_guessed_at() {
    let board = huge(3, |square| square.row() % 2 == 0 && square.col() % 2 == 0);
    assert_eq!(odds(&board, &mut Budget::full()), Err(Error::TooHard));
}

#[test]
fn clearing_stops_at_a_true_guess() {
    for (picture, is_solved) in [
        ("....* .....", false),
        ("...*. .....", false),
        ("..... ..... ....*", true),
        ("..*.", true),
    ] {
        let mines = layout(picture);
        let position =
            clear(&mines, mines.grid().square(1, 1).unwrap(), &mut Budget::full()).unwrap();
        assert_eq!(position.is_solved(), is_solved, "{picture}");
    }
}

#[test]
fn every_arrangement_is_drawn_equally_often() {
    let board = board("#1#1####1# ##########", 4);
    let (position, mut rng) = (Position::new(&board), Xoshiro256PlusPlus::seed_from_u64(1));
    let arrangements = position.arrangements(&mut Budget::full()).unwrap();
    let mut drawn: BTreeMap<Vec<Square>, u32> =
        all_that_fit(&board).into_iter().map(|mines| (mines, 0)).collect();
    for _ in 0..200 * drawn.len() {
        let mut mines = arrangements.sample(&mut rng);
        mines.sort();
        *drawn.get_mut(&mines).unwrap() += 1;
    }
    assert!(
        drawn.len() > 100 && drawn.values().all(|times| (140..260).contains(times)),
        "{drawn:?}"
    );
}

/// Returns every set of mines that fits the numbers at `clues`, and has `total` mines if that is given.
fn brute_force(board: &Board, clues: &[Square], total: Option<usize>) -> Vec<Vec<Square>> {
    let covered: Vec<Square> =
        board.grid().squares().filter(|&at| !matches!(board[at], Cell::Open(_))).collect();
    let subsets = (0..1u32 << covered.len())
        .filter(|bits| total.is_none_or(|total| bits.count_ones() as usize == total));
    let mines = |bits: u32| {
        (0..covered.len())
            .filter(|index| bits >> index & 1 == 1)
            .map(|index| covered[index])
            .collect()
    };
    let fits = |mines: &Vec<Square>| {
        clues.iter().all(|&clue| {
            board[clue] == Cell::Open(mines.iter().map(|mine| u8::from(mine.is_near(clue))).sum())
        })
    };
    subsets.map(mines).filter(fits).collect()
}

fn all_that_fit(board: &Board) -> Vec<Vec<Square>> {
    let open: Vec<Square> =
        board.grid().squares().filter(|&at| matches!(board[at], Cell::Open(_))).collect();
    brute_force(board, &open, Some(board.size().mines()))
}

fn count_with(arrangements: &[Vec<Square>], square: Square) -> usize {
    arrangements.iter().filter(|mines| mines.contains(&square)).count()
}

/// Generates a consistent board, taken from a real mine layout, with at most 13 squares covered.
fn any_position() -> impl Strategy<Value = Board> {
    let with_covered =
        |mines: Layout| (prop::collection::vec(any_square(mines.grid()), 0..14), Just(mines));
    any_layout(5)
        .prop_flat_map(with_covered)
        .prop_map(|(covered, mines)| seen(&mines, |square| !covered.contains(&square)))
        .prop_filter("small enough", |board| {
            board.grid().squares().filter(|&at| board[at] == Cell::Covered).count() <= 13
        })
}

/// Generates a small board that may be impossible, because its mine total or one of its numbers may be wrong.
fn any_doubtful_position() -> impl Strategy<Value = Board> {
    (any_position(), 0..12usize, 0..40usize, 0..4u8).prop_map(|(real, mines, index, number)| {
        let mut board = Board::covered(Size::new(real.grid(), mines).unwrap_or(real.size()));
        for (at, square) in real.grid().squares().enumerate() {
            board[square] = if at == index { Cell::Open(number) } else { real[square] };
        }
        board
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

    #[test]
    fn odds_match_brute_force(board in prop_oneof![any_position(), any_doubtful_position()]) {
        let all = all_that_fit(&board);
        let odds = odds(&board, &mut Budget::full());
        prop_assert_eq!(odds.as_ref().err(), all.is_empty().then_some(&Error::Impossible));
        for (square, odds) in odds.iter().flat_map(SquareMap::iter) {
            prop_assert_eq!(odds.is_some(), board[square] == Cell::Covered);
            let Some(odds) = odds else { continue };
            let [mined, total] = [count_with(&all, square), all.len()].map(|n| u32::try_from(n).unwrap());
            prop_assert_eq!(odds.is_mine(), (mined % total == 0).then_some(mined > 0));
            prop_assert!((odds.probability() - f64::from(mined) / f64::from(total)).abs() < 1e-12);
        }
    }

    #[test]
    fn every_arrangement_is_counted_and_listed_once(board in any_position()) {
        let covered: Vec<Square> = board.showing(Cell::Covered).collect();
        let bits = |mines: &Vec<Square>| (0..covered.len()).filter(|&at| mines.contains(&covered[at])).map(|at| 1 << at).sum();
        let expected: Vec<Subset> = all_that_fit(&board).iter().map(bits).collect();
        let position = Position::new(&board);
        let arrangements = position.arrangements(&mut Budget::full()).unwrap();
        let mut listed = arrangements.list(&covered);
        listed.sort_unstable();
        prop_assert!((arrangements.count().share_of(Weight::of(expected.len())) - 1.0).abs() < 1e-12);
        prop_assert_eq!(listed, expected);
    }

    #[test]
    fn each_certain_square_has_a_proof_that_holds_on_its_own(board in any_position()) {
        let (position, all) = (Position::new(&board), all_that_fit(&board));
        for square in board.grid().squares().filter(|&at| position.is_mine(at).is_none()) {
            let deduction = position.prove(square, &mut Budget::full()).unwrap();
            prop_assert_eq!(deduction.is_some(), count_with(&all, square).is_multiple_of(all.len()));
            let Some(Deduction { technique, clues, safe, mines }) = deduction else { continue };
            let total = (technique == Technique::MineCount).then_some(board.size().mines());
            let fitting = brute_force(&board, &clues, total);
            prop_assert!(safe.contains(&square) || mines.contains(&square));
            prop_assert!(safe.iter().all(|&safe| count_with(&fitting, safe) == 0));
            prop_assert!(mines.iter().all(|&mine| count_with(&fitting, mine) == fitting.len()));
        }
    }

    #[test]
    fn clearing_opens_what_repeated_analysis_would(mines in any_layout(9)) {
        let first = mines.grid().square(1, 1).unwrap();
        let mut open = vec![first];
        while !mines.is_mine(first) {
            let odds = odds(&seen(&mines, |square| open.contains(&square)), &mut Budget::full()).unwrap();
            let before = open.len();
            open.extend(odds.holding(Some(Odds::Safe)));
            if open.len() == before {
                break;
            }
        }
        let position = clear(&mines, first, &mut Budget::full()).unwrap();
        for square in mines.grid().squares() {
            prop_assert_eq!(position.is_mine(square) == Some(false), open.contains(&square) && !mines.is_mine(square));
        }
    }
}

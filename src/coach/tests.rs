use std::time::Duration;

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::generator;
use crate::rules::testing::{any_layout_and_moves, board, layout, play, seeded, words};
use crate::rules::{Board, Cell, Game, Level, Move, Status, TimedMove};
use crate::solver::{self, Budget};

/// `c` for a clue, `s` for a safe square, `m` for a mine and `g` for a guess.
fn draw_marks(board: &Board, advice: &Advice) -> Vec<String> {
    let initial = |square| advice.marks.get(&square).map_or('-', |mark| mark.to_string().remove(0));
    let marks: Vec<char> = board.grid().squares().map(initial).collect();
    marks.chunks(board.grid().cols().into()).map(String::from_iter).collect()
}

/// Asks for a hint near the top left corner.
#[track_caller]
fn check(picture: &str, mines: usize, marks: &str, expected: &str) {
    let board = board(picture, mines);
    let advice =
        hint(&board, board.grid().square(1, 1).unwrap(), &mut Budget::full()).unwrap().unwrap();
    assert_eq!(advice.words, expected);
    assert_eq!(draw_marks(&board, &advice), words(marks));
}

#[test]
fn a_mine_is_taught_before_the_proof_that_leans_on_it_and_then_not_again() {
    check(
        "1#1##",
        2,
        "cm---",
        "The 1 at row 1, column 1 needs 1 mine, and has only 1 square left. So row 1, column 2 is a mine.",
    );
    check(
        "1F1##",
        2,
        "--cs-",
        "The 1 at row 1, column 3 already touches its mine. So row 1, column 4 is safe.",
    );
}

#[test]
fn the_nearest_of_equally_simple_hints_is_given() {
    let board = board("#1.1#", 2);
    for (col, marks) in [(1, "mc---"), (5, "---cm")] {
        let near = board.grid().square(1, col).unwrap();
        assert_eq!(
            draw_marks(&board, &hint(&board, near, &mut Budget::full()).unwrap().unwrap()),
            [marks]
        );
    }
}

#[test]
fn a_provably_wrong_flag_comes_first_and_a_doubtful_one_is_not_trusted() {
    check(
        "1#1.F",
        1,
        "---cs",
        "The flag at row 1, column 5 is wrong. The blank at row 1, column 4 touches no mine. So row 1, column 5 is safe.",
    );
    check(
        "F1#",
        1,
        "g--",
        "Nothing can be proved here, so you have to guess. The safest square is row 1, column 1, where the risk of a mine is 50%. Of the 2 squares at that risk, it is the likeliest to reveal something useful. Lift its flag first.",
    );
}

#[test]
fn subtraction_gives_the_real_numbers() {
    check(
        "2## ##1",
        2,
        "c-s m-c",
        "The 2 at row 1, column 1 needs 2 mines, and the squares it shares with the 1 at row 2, column 3 can hold only 1. That leaves 2 minus 1, or 1, for its one other square, and the shared squares satisfy the 1. So row 2, column 1 is a mine, and row 1, column 3 is safe.",
    );
}

#[test]
fn patterns_are_named() {
    check(
        "1111 ####",
        2,
        "cc-- --s-",
        "This is the 1-1 pattern. The 1 at row 1, column 1 needs 1 mine, and every square it has left also touches the 1 at row 1, column 2, which needs no more than that. So row 2, column 3 is safe.",
    );
    check(
        "121 ###",
        2,
        "ccc msm",
        "This is the 1-2-1 pattern, from row 1, column 1 to row 1, column 3. The 2 cannot have both its mines beside the same 1, which puts one in front of each 1. So row 2, column 1 and row 2, column 3 are mines, and row 2, column 2 is safe.",
    );
    for (picture, mines, marks, start) in [
        ("1# 2# 2# 1#", 2, "cs cm cm cs", "This is the 1-2-2-1 pattern"),
        ("1221 ####", 2, "cccc smms", "This is the 1-2-2-1 pattern"),
        (
            "1F1 232 ###",
            3,
            "--- ccc msm",
            "Take away the mines already found, and 2-3-2 becomes the 1-2-1",
        ),
    ] {
        let board = board(picture, mines);
        let advice =
            hint(&board, board.grid().square(1, 1).unwrap(), &mut Budget::full()).unwrap().unwrap();
        assert!(advice.words.starts_with(start), "{}", advice.words);
        assert_eq!(draw_marks(&board, &advice), words(marks));
    }
}

#[test]
fn the_count_of_mines_is_spelled_out() {
    check(
        "#1###",
        1,
        "-c-ss",
        "Count the mines: 1 mine left to find, and it is needed around the 1 at row 1, column 2. So row 1, column 4 and row 1, column 5 are safe.",
    );
    check(
        "#1###",
        3,
        "-c-mm",
        "Count the mines: 3 mines left to find, and at most 1 can lie around the 1 at row 1, column 2. So row 1, column 4 and row 1, column 5 are mines.",
    );
}

#[test]
fn a_tie_between_guesses_goes_to_the_one_that_reveals_most() {
    // An end square helps six times in ten. The second helps only when it shows 0 or 2: four.
    let board = board("######", 2);
    let advice = hint(&board, board.grid().middle(), &mut Budget::full()).unwrap().unwrap();
    assert_eq!(draw_marks(&board, &advice), ["g-----"]);
}

#[test]
fn a_loss_is_explained_as_bad_luck_or_a_missed_square() {
    for (picture, moves, is_forced, expected) in [
        (
            "*..",
            "o 1 2; o 1 1",
            true,
            "The guess was forced: the risk at row 1, column 1 was 50%, and no square was safer.",
        ),
        (
            "..*..*..",
            "o 1 1; o 1 4; o 1 6",
            false,
            "Row 1, column 5 was provably safe. The 1 at row 1, column 4 already touches its mine. So row 1, column 5 is safe.",
        ),
        (
            "..*.*",
            "o 1 1; o 1 3",
            false,
            "Row 1, column 3 was provably a mine. A guess was forced, but the safest square was row 1, column 4, at 50%.",
        ),
    ] {
        let (board, mine) = play(picture, moves).before_the_loss().unwrap();
        let loss = explain_loss(&board, mine, &mut Budget::full()).unwrap();
        assert_eq!((loss.is_forced, loss.advice.words.as_str()), (is_forced, expected));
    }
}

fn timed(moves: impl IntoIterator<Item = Move>) -> Vec<TimedMove> {
    (0..)
        .zip(moves)
        .map(|(second, action)| TimedMove { at: Duration::from_secs(second), action })
        .collect()
}

#[test]
fn a_review_judges_each_open_and_leaves_out_pauses() {
    let mines = layout("..*..*..");
    let moves = "o 1 1; o 1 1; o 1 4; pause; resume; f 1 3; o 1 8; c 1 4".split(';');
    let log = timed(moves.map(|text| Move::parse(text, mines.grid()).unwrap()));
    let review = review(&mines, None, &log, &mut Budget::full());
    let line = |step: &Step| {
        format!(
            "{} {} {}",
            step.at.as_secs(),
            step.solved,
            step.verdict.map(|verdict| verdict.to_string()).unwrap_or_default()
        )
    };
    assert_eq!(
        review.steps.iter().map(line).collect::<Vec<_>>(),
        [
            "0 1 The first square is always safe.",
            "2 2 A forced guess: the risk at row 1, column 4 was 20%, and no square was safer.",
            "4 2 ",
            "5 3 A needless guess: the risk at row 1, column 8 was 33%, and row 1, column 5 was provably safe.",
            "6 4 Proven safe: there was no risk.",
        ]
    );
}

#[test]
fn every_drill_has_its_skill_as_the_simplest_way_forward_and_checks_answers() {
    use Skill::*;
    for (skill, seed) in
        [OneNumber, Subtraction, Patterns, SeveralNumbers, Counting, Guessing, Chording]
            .into_iter()
            .flat_map(|skill| (0..20).map(move |seed| (skill, seed)))
    {
        let budget = &mut Budget::of(Budget::FULL / 5);
        let drill =
            Drill::generate(skill, &mut Xoshiro256PlusPlus::seed_from_u64(seed), budget).unwrap();
        let wanted = drill.wanted();
        assert!(drill.solution.marked(wanted).count() > 0);
        for square in drill.board.grid().squares().filter(|&square| drill.offers(square)) {
            let answer = drill.check(square, budget).unwrap();
            assert!(
                answer.is_right || drill.solution.marks.get(&square) != Some(&wanted),
                "{skill} {seed}"
            );
            assert!(
                !answer.is_right || answer.advice.marks.get(&square) == Some(&wanted),
                "{skill} {seed}"
            );
            if answer.is_right && !matches!(skill, OneNumber | Chording) {
                assert_ne!(answer.advice.method, Method::OneNumber);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..seeded() })]

    #[test]
    fn hints_alone_win_a_no_guess_game_whatever_is_wrongly_flagged(seed: u64) {
        let (size, mut rng) = (Level::Expert.size(), Xoshiro256PlusPlus::seed_from_u64(seed));
        let first = size.grid().middle();
        let mines = generator::no_guess(size, first, &mut rng, &mut Budget::full()).unwrap();
        let mut game = Game::new(size);
        game.lay_mines(mines.clone(), None);
        let mut moves: Vec<Move> = size.grid().squares().filter(|&at| at != first && rng.random_ratio(1, 20)).map(Move::Flag).collect();
        moves.push(Move::Open(first));
        loop {
            for entry in timed(moves.drain(..)) {
                game.apply(entry).unwrap();
            }
            if game.status().is_over() {
                break;
            }
            let advice = hint(&game.board(), game.last_square().unwrap(), &mut Budget::full()).unwrap().unwrap();
            prop_assert!(advice.marked(Mark::Mine).all(|at| mines.is_mine(at) && game.board()[at] == Cell::Covered));
            moves.extend(advice.marked(Mark::Mine).map(Move::Flag));
            moves.extend(advice.marked(Mark::Safe).flat_map(|at| [Move::Unflag(at), Move::Open(at)]));
            prop_assert!(!moves.is_empty(), "{}", advice.words);
        }
        prop_assert_eq!(game.status(), Status::Won);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_review_agrees_with_the_game_and_with_fresh_odds((mines, moves) in any_layout_and_moves()) {
        let log = timed(moves);
        let review = review(&mines, None, &log, &mut Budget::full());
        for (index, step) in review.steps.iter().enumerate().filter(|(_, step)| step.verdict != Some(Verdict::First)) {
            if let Move::Open(square) = step.turn.action {
                let odds = solver::odds(&review.board_after(index), &mut Budget::full()).unwrap();
                prop_assert_eq!(step.verdict == Some(Verdict::Proven), odds[square] == Some(solver::Odds::Safe));
            }
        }
        let mut game = Game::new(mines.size());
        game.lay_mines(mines, None);
        for entry in log.into_iter().chain(timed([Move::Resume])) {
            game.apply(entry).unwrap();
        }
        prop_assert_eq!(&review.board_after(usize::MAX), &*game.board());
    }
}

use std::time::Duration;

use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::engine::generator;
use crate::engine::rules::testing::{any_layout_and_moves, board, layout, play, seeded, words};
use crate::engine::rules::{Board, Game, Level, Move, Status, TimedMove, Variant};
use crate::engine::solver::{self, Budget};
use crate::engine::strategy::{Advantage, Playthrough, autoplay};

/// Draws the advice's marks as rows of text: `c` for a clue, `s` for a safe square, `m` for a mine and `g` for a guess.
fn draw_marks(board: &Board, advice: &Advice) -> Vec<String> {
    let initial = |square| advice.marks.get(&square).map_or('-', |mark| mark.to_string().remove(0));
    let marks: Vec<char> = board.grid().squares().map(initial).collect();
    marks.chunks(board.grid().cols().into()).map(String::from_iter).collect()
}

/// Asks for a hint near the top left corner, asserts that it has the expected `marks`, and returns its remarks.
#[track_caller]
fn check(picture: &str, mines: usize, marks: &str) -> Vec<Remark> {
    let board = board(picture, mines);
    let advice =
        hint(&board, board.grid().square(1, 1).unwrap(), &mut Budget::full()).unwrap().unwrap();
    assert_eq!(draw_marks(&board, &advice), words(marks));
    advice.remarks
}

#[test]
fn a_hint_ends_in_a_square_to_open_with_or_without_flags() {
    check("1#1##", 2, "cmcs-");
    check("1F1##", 2, "-mcs-");
}

#[test]
fn the_nearest_of_equally_simple_hints_is_given() {
    let board = board("#1#1.1#1#", 2);
    for (col, marks) in [(1, "scmc-----"), (9, "-----cmcs")] {
        let near = board.grid().square(1, col).unwrap();
        let advice = hint(&board, near, &mut Budget::full()).unwrap().unwrap();
        assert_eq!(draw_marks(&board, &advice), [marks]);
    }
}

#[test]
fn a_provably_wrong_flag_comes_first_and_a_doubtful_one_is_not_trusted() {
    assert!(matches!(check("1#1.F", 1, "---cs")[..], [Remark::WrongFlag(_)]));
    assert!(matches!(check("F1#", 1, "g--")[..], [Remark::BestGuess { is_flagged: true, .. }]));
}

#[test]
fn patterns_are_named() {
    for (picture, mines, marks, name) in
        [("1111 ####", 2, "--cc -s--", "1-1"), ("#11211# #######", 2, "--cc--- -s-----", "1-2-1")]
    {
        let found = check(picture, mines, marks);
        assert!(matches!(found[..], [Remark::Pattern(pattern)] if pattern.to_string() == name));
    }
}

#[test]
fn a_nudge_marks_nothing_but_points_at_the_hints_square() {
    let board = board("......1#1## ......111##", 2);
    let near = board.grid().middle();
    let safe = hint(&board, near, &mut Budget::full()).unwrap().unwrap().marked(Mark::Safe).next();
    let nudged = nudge(&board, near, &mut Budget::full()).unwrap().unwrap();
    assert!(nudged.marks.is_empty() && nudged.squares().any(|square| Some(square) == safe));
    assert_eq!(nudged.squares().count(), 8);
}

#[test]
fn a_tie_between_guesses_goes_to_the_one_that_wins_most() {
    let board = board("######", 2);
    let advice = hint(&board, board.grid().middle(), &mut Budget::full()).unwrap().unwrap();
    assert_eq!(draw_marks(&board, &advice), ["--g---"]);
}

#[test]
fn a_guess_that_is_not_the_safest_says_why() {
    let remarks = check("## 11 .. 11 ## ## ## ##", 3, "g- -- -- -- -- -- -- --");
    let [Remark::BestGuess { guess, .. }] = remarks[..] else { panic!("{remarks:?}") };
    assert_eq!(guess.reason, Some(Advantage::FiftyFifty));
    assert!(guess.win_chance.is_some_and(|chance| chance < 0.25));
}

#[test]
fn a_lasting_fifty_fifty_is_forced_though_a_safe_square_is_left() {
    let board = board("## 11 .. ##", 1);
    let loss = explain_loss(
        &board,
        board.grid().square(1, 1).unwrap(),
        &[],
        Variant::Classic,
        &mut Budget::full(),
    )
    .unwrap();
    assert!(loss.is_forced && loss.advice.marked(Mark::Safe).next().is_none());
}

#[test]
fn a_forced_guess_is_rated_against_the_best() {
    // With one mine in three squares, the middle square reveals nothing and wins half as often as an end square.
    let board = board("###", 1);
    let loss =
        explain_loss(&board, board.grid().middle(), &[], Variant::Classic, &mut Budget::full())
            .unwrap();
    let [_, Remark::Alternative(guess)] = loss.advice.remarks[..] else { panic!("{loss:?}") };
    assert_eq!((guess.worth, guess.best.col()), (Some(0.5), 1));
}

#[test]
fn autoplay_makes_the_guesses_that_hints_give() {
    let size = Level::Expert.size();
    for seed in 0..8 {
        let first = size.grid().middle();
        let mines = generator::classic(size, first, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let mut game = Game::new(size);
        game.lay_mines(mines.clone(), None);
        let (mut opens, mut guesses) = (vec![first], Vec::new());
        while !opens.is_empty() {
            for entry in timed(opens.drain(..).map(Move::Open)) {
                game.apply(entry).unwrap();
            }
            if !game.status().is_over() {
                let advice = hint(&game.board(), first, &mut Budget::full()).unwrap().unwrap();
                guesses.extend(advice.marked(Mark::Guess));
                opens.extend(advice.marked(Mark::Safe).chain(advice.marked(Mark::Guess)));
            }
        }
        let expected = Playthrough { is_won: game.status() == Status::Won, guesses };
        assert_eq!(autoplay(&mines, first), Ok(expected));
    }
}

#[test]
fn a_loss_answers_for_its_square_and_gives_the_nearest_alternative() {
    for (picture, moves, is_forced, marks) in [
        ("*..", "o 1 2; o 1 1", true, "g--"),
        ("..*..*..", "o 1 1; o 1 4; o 1 6", false, "-cmcs---"),
        ("..*.*", "o 1 1; o 1 3", false, "-cmg-"),
    ] {
        let (board, mine, _) = play(picture, moves).before_the_loss().unwrap();
        let Loss { is_forced: found, advice } =
            explain_loss(&board, mine, &[], Variant::Classic, &mut Budget::full()).unwrap();
        assert_eq!((found, draw_marks(&board, &advice)), (is_forced, vec![marks.to_owned()]));
        assert!(matches!(advice.remarks[..], [Remark::Fatal(_), Remark::Alternative(_)]));
    }
}

#[test]
fn after_a_fatal_chord_no_square_that_it_opened_is_marked_or_offered() {
    let game = play("..... ..... .*..* .....", "o 1 1; f 3 3; c 2 2");
    let (board, mine, opened) = game.before_the_loss().unwrap();
    assert!(!opened.is_empty());
    let Loss { advice, .. } =
        explain_loss(&board, mine, &opened, Variant::Classic, &mut Budget::full()).unwrap();
    assert!(advice.marked(Mark::Safe).all(|at| game.board()[at].number().is_none()));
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
    let review = review(&mines, None, &log, Variant::Classic, &mut Budget::full());
    let line = |step: &ReviewStep| {
        let verdict = match step.verdict {
            Some(Verdict::Guess(guess)) => {
                let kind = if guess.is_forced() { "forced" } else { "needless" };
                format!("{kind} {} for {}", guess.square.col(), guess.best.col())
            }
            other => format!("{other:?}"),
        };
        format!("{} {} {verdict}", step.at.as_secs(), step.solved)
    };
    assert_eq!(
        review.steps.iter().map(line).collect::<Vec<_>>(),
        [
            "0 1 Some(First)",
            "2 2 forced 4 for 4",
            "4 2 None",
            "5 3 needless 8 for 5",
            "6 4 Some(Proven)"
        ]
    );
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
            prop_assert!(advice.marked(Mark::Mine).all(|at| mines.is_mine(at)));
            moves.extend(advice.marked(Mark::Safe).flat_map(|at| [Move::Unflag(at), Move::Open(at)]));
            prop_assert!(advice.marked(Mark::Safe).count() > 0, "{advice:?}");
        }
        prop_assert_eq!(game.status(), Status::Won);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_review_agrees_with_the_game_and_with_fresh_odds((mines, moves) in any_layout_and_moves()) {
        let log = timed(moves);
        let review = review(&mines, None, &log, Variant::Classic, &mut Budget::full());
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

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::make::is_on_frontier;
use super::*;
use crate::engine::coach::{self, Mark};
use crate::engine::proof::{Frame, Method};
use crate::engine::rules::testing::board;
use crate::engine::rules::{Cell, Square};
use crate::engine::solver::{self, Budget, Odds};

fn drafts(topic: Topic, count: usize) -> Vec<Draft> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(topic as u64);
    (0..count).map(|_| make(Filter::of(&[topic]), &mut rng, &mut Budget::full()).unwrap()).collect()
}

#[test]
fn every_topic_has_puzzles_that_are_no_lottery_and_whose_flags_are_right() {
    for topic in Topic::ALL {
        for Draft { problem, topics, .. } in drafts(topic, 4) {
            let board = &problem.board;
            let odds = solver::odds(board, &mut Budget::full()).unwrap();
            let right = problem.right_squares(&odds);
            let frontier: Vec<Square> =
                board.showing(Cell::Covered).filter(|&at| is_on_frontier(board, at)).collect();
            assert!(topics.has(topic) && !right.is_empty(), "{topic}");
            assert!(
                4 * frontier.iter().filter(|at| right.contains(at)).count() <= frontier.len(),
                "{topic}"
            );
            assert!(
                board.showing(Cell::Flag).all(|flag| odds[flag] == Some(Odds::Mine)),
                "{topic}"
            );
        }
    }
}

#[test]
fn every_answer_is_explained_and_a_wrong_one_is_shown_mines_that_fit() {
    let budget = &mut Budget::full();
    for Draft { problem, .. } in [Topic::OneNumber, Topic::OneTwo, Topic::Count]
        .into_iter()
        .flat_map(|topic| drafts(topic, 3))
    {
        let (board, mark) =
            (&problem.board, if problem.task == Task::Safe { Mark::Safe } else { Mark::Mine });
        for square in board.showing(Cell::Covered) {
            let Solution { fault, answer, .. } = problem.solution(Some(square), budget).unwrap();
            assert_eq!(fault.is_none(), problem.is_right(square, budget).unwrap());
            assert_eq!(answer.marks[&answer.proof.as_ref().unwrap().answer], mark);
            let Some(proof) = fault.map(|fault| fault.proof.unwrap()) else { continue };
            let [Frame::Example { numbers, mines, .. }] = &proof.frames[..] else { continue };
            assert_eq!(mines.contains(&square), problem.task == Task::Safe);
            for &number in numbers {
                let around = board
                    .grid()
                    .neighbours(number)
                    .filter(|at| mines.contains(at) || board[*at] == Cell::Flag);
                assert_eq!(board[number].number().map(usize::from), Some(around.count()));
            }
        }
    }
}

#[test]
fn a_chord_needs_all_its_flags_and_a_square_to_open() {
    let problem = Problem { board: board("1F1#1#", 2), task: Task::Chord };
    let odds = solver::odds(&problem.board, &mut Budget::full()).unwrap();
    assert_eq!(problem.right_squares(&odds).iter().map(|at| at.col()).collect::<Vec<_>>(), [3]);
}

#[test]
fn the_tutorial_asks_for_four_moves_and_single_numbers_then_win_it() {
    let mut tutorial = Tutorial::new().unwrap();
    let corner = tutorial.board().grid().square(5, 5).unwrap();
    for step in [TutorialStep::Open, TutorialStep::Read, TutorialStep::Flag, TutorialStep::Safe] {
        let (target, is_flagging) = (tutorial.target().unwrap(), step == TutorialStep::Flag);
        assert_eq!((tutorial.step(), tutorial.press(corner, false)), (step, Err(Slip::Elsewhere)));
        if is_flagging {
            assert_eq!(tutorial.press(target, false), Err(Slip::Mine));
        }
        assert_eq!(tutorial.press(target, is_flagging), Ok(()));
    }
    assert_eq!(tutorial.press(corner, true), Err(Slip::WrongFlag));
    while tutorial.step() == TutorialStep::Win {
        let hint = coach::hint(&tutorial.board(), corner, &mut Budget::full()).unwrap().unwrap();
        assert_eq!(hint.method, Some(Method::OneNumber));
        tutorial.press(hint.square_to_open().unwrap(), false).unwrap();
    }
    assert_eq!(tutorial.step(), TutorialStep::Done);
}

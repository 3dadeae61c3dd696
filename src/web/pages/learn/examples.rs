//! Each lesson's small board, and the worked proof on it.

use crate::engine::coach::Advice;
use crate::engine::proof::{Goal, prove, prove_by_supposing};
use crate::engine::solver::{self, Budget};
use crate::model::Lesson;
use crate::web::components::Diagram;

/// The limit on solver work for one example. The boards are so small that it runs on the thread of the request.
const STEPS: usize = 100_000;

/// Returns a lesson's board as [`Diagram::lesson`] reads it, its total of mines, and the square that its proof is about.
fn example(lesson: Lesson) -> (&'static str, usize, (usize, usize)) {
    match lesson {
        Lesson::FirstGame => (".1## .1## .1##", 2, (1, 3)),
        Lesson::FindAMine => ("... .11 .1m", 1, (3, 3)),
        Lesson::OneNumber => (".... .111 .1Fs", 1, (3, 4)),
        Lesson::Chording => ("sss F1s 11s", 1, (1, 3)),
        Lesson::Subtraction => ("##s## 11111", 2, (1, 3)),
        Lesson::Patterns => ("##m### 122221", 4, (1, 3)),
        Lesson::LongPatterns => ("msm 121", 2, (1, 1)),
        Lesson::HiddenPatterns => ("msm 232 1F1", 3, (1, 1)),
        Lesson::SeveralNumbers => ("s1#3#1s ss#m#ss", 3, (1, 1)),
        Lesson::Suppose => ("s1#3#1# #######", 3, (1, 1)),
        Lesson::Counting => (".1#s .1#s", 1, (1, 4)),
        Lesson::Guessing => (".1###g .1####", 2, (1, 6)),
    }
}

/// Returns the small picture on a lesson's card.
pub fn thumbnail(lesson: Lesson) -> Result<Diagram, &'static str> {
    let (picture, mines, _) = example(lesson);
    Diagram::lesson(picture, mines)
}

/// Returns a lesson's board with its worked proof, or with its odds if the lesson is on guessing.
pub fn worked(lesson: Lesson) -> Result<Diagram, &'static str> {
    let (mut diagram, (_, _, (row, col))) = (thumbnail(lesson)?, example(lesson));
    let (board, budget) = (diagram.board.clone(), &mut Budget::of(STEPS));
    let odds = solver::odds(&board, budget).or(Err("no odds"))?;
    let proof = match lesson {
        Lesson::Guessing => {
            diagram.show_odds(&odds);
            return Ok(diagram);
        }
        Lesson::Suppose => prove_by_supposing(&board, &odds, budget),
        _ => prove(
            &board,
            Some(&odds),
            Goal::Settle(board.grid().square(row, col).ok_or("no square")?),
            budget,
        ),
    };
    diagram.show_advice(&Advice::default().prove(proof.ok().flatten().ok_or("no proof")?));
    Ok(diagram)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::coach::{Mark, safest};
    use crate::engine::puzzle::Topics;
    use crate::engine::rules::Cell;
    use crate::engine::solver::Odds;

    #[test]
    fn the_solver_confirms_every_mark_of_every_example() {
        for lesson in Lesson::all() {
            let Diagram { board, marks, .. } = thumbnail(lesson).unwrap();
            let odds = solver::odds(&board, &mut Budget::full()).unwrap();
            assert!(
                board.showing(Cell::Flag).all(|flag| odds[flag] == Some(Odds::Mine)),
                "{lesson}"
            );
            for (square, mark) in marks {
                let claimed = match mark {
                    Mark::Safe => Odds::Safe,
                    Mark::Mine => Odds::Mine,
                    _ => safest(&odds)[0].1,
                };
                assert!(
                    (odds[square].unwrap().probability() - claimed.probability()).abs() < 1e-9,
                    "{lesson}"
                );
            }
        }
    }

    #[test]
    fn each_worked_proof_has_a_theme_of_its_lesson() {
        // These three have no proof, or are proved in another way than the simplest.
        let others = [Lesson::FirstGame, Lesson::Suppose, Lesson::Guessing];
        for lesson in Lesson::all().filter(|lesson| !others.contains(lesson)) {
            let (board, (_, _, (row, col))) = (thumbnail(lesson).unwrap().board, example(lesson));
            let odds = solver::odds(&board, &mut Budget::full()).unwrap();
            let goal = Goal::Settle(board.grid().square(row, col).unwrap());
            let proof = prove(&board, Some(&odds), goal, &mut Budget::full()).unwrap().unwrap();
            let topics = Topics::of_proof(&proof);
            assert!(
                topics.iter().any(|topic| lesson.filter().any_of.has(topic)),
                "{lesson}: {topics:?}"
            );
        }
    }
}

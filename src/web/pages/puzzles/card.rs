//! What every puzzle's page has: the question and its board, and after an answer the verdict and the reasons.

use crate::engine::puzzle::{Problem, Solution, Task};
use crate::engine::rules::{Kind, Square};
use crate::text::{Message, message};
use crate::web::components::{BoardShape, Diagram, Explanation};
use crate::web::{Fields, Result, Visitor};

pub struct Card {
    pub shape: BoardShape,
    pub task: Task,
    pub diagram: Diagram,
    pub verdict: Option<Verdict>,
}

pub struct Verdict {
    pub is_solved: bool,
    /// Whether the player pressed a square, and did not ask for help or skip.
    pub has_answer: bool,
    /// Why the square that was pressed is wrong.
    pub fault: Option<Explanation>,
}

impl Card {
    /// Returns the card of a puzzle that is waiting for an answer. It holds nothing but the position and the question.
    pub fn open(visitor: &Visitor, problem: &Problem, kind: Kind) -> Self {
        let mut diagram = Diagram::of(problem.board.clone());
        diagram.is_main = true;
        Self {
            shape: BoardShape::of(kind, &visitor.site.links),
            task: problem.task,
            diagram,
            verdict: None,
        }
    }

    /// Returns the card of a puzzle that the player has answered with `chosen`.
    pub async fn answered(
        visitor: &Visitor,
        problem: &Problem,
        kind: Kind,
        chosen: Option<Square>,
        is_solved: bool,
    ) -> Result<Self> {
        // The same puzzle may have been answered in the lesson on chords, where the answer is a number.
        let chosen = chosen.filter(|&square| problem.offers(square));
        let Solution { fault, answer, odds } =
            visitor.app.puzzles.solution(problem, chosen).await?;
        let mut card = Self::open(visitor, problem, kind);
        if let Some(odds) = &odds {
            card.diagram.show_odds(odds);
        }
        card.diagram.show_advice(&answer);
        card.diagram.played = chosen;
        let fault = fault.map(|fault| Explanation::of(&fault).named("fault"));
        Ok(Self {
            verdict: Some(Verdict { is_solved, has_answer: chosen.is_some(), fault }),
            ..card
        })
    }

    pub fn outcome(&self) -> &'static str {
        match &self.verdict {
            None => "open",
            Some(verdict) if verdict.is_solved => "solved",
            Some(_) => "missed",
        }
    }

    pub fn question(&self) -> Message {
        message!("puzzle-question", goal = self.task.to_string())
    }

    /// Returns a sentence on the mines that are left, and on the flags if there are any.
    pub fn facts(&self) -> Message {
        let board = &self.diagram.board;
        message!(
            "puzzle-facts-html",
            mines = board.mines_left(),
            has_flags = board.mines_left() != board.size().mines().cast_signed()
        )
    }
}

impl Verdict {
    pub fn heading(&self) -> Message {
        let verdict = match (self.is_solved, self.has_answer) {
            (true, _) => "right",
            (false, true) => "wrong",
            (false, false) => "shown",
        };
        message!("puzzle-verdict", verdict)
    }
}

/// What a form that was sent from a puzzle asks for.
pub enum Press {
    Square(Square),
    /// The player asked for help, or skipped the puzzle.
    GiveUp,
    /// The player pressed a square that is no answer, such as a flag. That costs them nothing.
    Nothing,
}

impl Press {
    pub fn read(fields: &Fields, problem: &Problem) -> Self {
        match fields.pressed_square(problem.board.grid()) {
            Some(square) if problem.offers(square) => Self::Square(square),
            None if fields.pressed_place().is_none() => Self::GiveUp,
            _ => Self::Nothing,
        }
    }
}

//! The tray under a frame of a proof. It has one slot for each mine of the number in use, and shows the sum.

use super::scene::Scene;
use crate::engine::proof::{Clue, Frame, Group, Outcome, Sum};

/// The most slots that fit in a tray. With more mines left on the board, a counting frame shows only its sum.
const MAX_SLOTS: usize = 8;

#[derive(Default)]
pub struct Tray {
    /// The digit of the number in use. `None` if the frame uses the mine counter.
    pub number: Option<u8>,
    /// The CSS class of each slot: the mark of a single mine, the pattern of a group, or `vacant`.
    pub slots: Vec<String>,
    /// The slots of mines that are too many for the number.
    pub extra: Vec<String>,
    /// The sum that the frame makes, such as `2 + 1 = 3`. Empty if it has only one term.
    pub sum: String,
}

fn slots_of(group: &Group) -> Vec<String> {
    vec![format!("fill-{}", group.fill); group.mines]
}

impl Tray {
    /// Returns the tray for a frame, or `None` if the frame counts no mines.
    pub fn of(scene: &Scene) -> Option<Self> {
        match scene.frame {
            Frame::Sum(sum) => Some(Self::of_sum(scene, sum)),
            Frame::MinesLeft { doubtful, unflagged } => {
                let (shown, plus, less) =
                    (scene.board.mines_left(), doubtful.len(), unflagged.len());
                let term = |sign, count| {
                    if count > 0 { format!(" {sign} {count}") } else { String::new() }
                };
                let left = shown + plus.cast_signed() - less.cast_signed();
                Some(Self {
                    sum: format!("{shown}{}{} = {left}", term('+', plus), term('−', less)),
                    ..Self::default()
                })
            }
            _ => None,
        }
    }

    fn of_sum(scene: &Scene, sum: &Sum) -> Self {
        let marks = |squares: &[_]| {
            squares.iter().filter_map(|at| scene.signs.get(at)).map(ToString::to_string).collect()
        };
        // The frame before a counting frame has already taken the known mines off the counter.
        let (number, wanted, known) = match sum.clue {
            Clue::Number(_, number) => (Some(number), number.into(), marks(&sum.known)),
            Clue::Counter => {
                (None, scene.board.size().mines().saturating_sub(sum.known.len()), Vec::new())
            }
        };
        let found = match &sum.outcome {
            Outcome::Mines => marks(&sum.rest),
            Outcome::Group(group) => slots_of(group),
            Outcome::TooFew => vec!["covered".into(); sum.rest.len()],
            Outcome::Safe | Outcome::TooMany => Vec::new(),
        };
        let terms = [known].into_iter().chain(sum.groups.iter().map(slots_of)).chain([found]);
        let terms: Vec<Vec<String>> = terms.filter(|term| !term.is_empty()).collect();
        let mut slots = terms.concat();
        let figures: Vec<String> = terms.iter().map(|term| term.len().to_string()).collect();
        let sum = if terms.len() > 1 {
            format!("{} = {}", figures.join(" + "), slots.len())
        } else {
            String::new()
        };
        if slots.len().max(wanted) > MAX_SLOTS {
            return Self { number, sum, ..Self::default() };
        }
        let extra = slots.split_off(wanted.min(slots.len()));
        slots.resize(wanted, "vacant".into());
        Self { number, slots, extra, sum }
    }
}

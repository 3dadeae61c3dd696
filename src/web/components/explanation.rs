//! The coach's advice as HTML: the text of each step, and a picture of that step on the board.
//!
//! Every step's picture is sent. Radio buttons choose the visible picture, with no JavaScript.

use std::collections::BTreeMap;

use askama::Template;
use askama::filters::HtmlSafe;

use super::picture::{Picture, Piece};
use crate::engine::coach::{Advice, Part};
use crate::engine::rules::Square;
use crate::text::coach;
use crate::text::proofs::Sentence;
use crate::web::filters;

/// The most steps of a proof that are drawn on the board; the rest get only text. `proofs.css` has rules for no more.
const MAX_PICTURES: usize = 9;

#[derive(Default, Template)]
#[template(path = "components/explanation.html")]
pub struct Explanation {
    passages: Vec<Passage>,
    pieces: BTreeMap<Square, Vec<Piece>>,
}

struct Passage {
    sentences: Vec<Sentence>,
    /// The number (counted from 1) of the board drawing that illustrates this step of the proof, if any.
    picture: Option<usize>,
    is_shown: bool,
}

impl Explanation {
    pub fn of(advice: &Advice) -> Self {
        let drawable =
            (0..advice.parts.len()).filter(|&at| !matches!(advice.parts[at], Part::Remark(_)));
        let mut drawn: Vec<usize> = drawable.collect();
        drawn.sort_by_key(|&at| (Some(at) != advice.shown, usize::MAX - at));
        drawn.truncate(MAX_PICTURES);
        drawn.sort_unstable();
        let mut all = Self::default();
        for (at, part) in advice.parts.iter().enumerate() {
            let picture = drawn.iter().position(|&drawn| drawn == at).map(|index| index + 1);
            if let Some(number) = picture {
                Picture { number, pieces: &mut all.pieces }.draw(part);
            }
            all.passages.push(Passage {
                sentences: coach::part(part),
                picture,
                is_shown: advice.shown == Some(at),
            });
        }
        all
    }

    /// Prints `letter` on a square of a board diagram. It stays visible whichever step of a proof is shown.
    pub fn label(&mut self, square: Square, letter: String) {
        self.pieces.entry(square).or_default().push(Piece {
            kind: "label",
            letter,
            ..Piece::default()
        });
    }

    pub fn pieces(&self, square: Square) -> &[Piece] {
        self.pieces.get(&square).map_or(&[], Vec::as_slice)
    }

    fn has_choice(&self) -> bool {
        self.passages.iter().any(|passage| passage.picture > Some(1))
    }
}

impl HtmlSafe for Explanation {}

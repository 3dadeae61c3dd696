//! The coach's advice as HTML: its remarks, its proof, and the legend of the odds.

use std::collections::BTreeSet;

use askama::Template;
use askama::filters::HtmlSafe;

use super::proof::ProofPanel;
use super::square::Outline;
use crate::engine::coach::Advice;
use crate::engine::rules::{Grid, Square};
use crate::text::{Message, coach};
use crate::web::filters;

#[derive(Default, Template)]
#[template(path = "components/explanation.html")]
pub struct Explanation {
    /// The sentences that come before any proof. Each may have a second, with rows and columns, for screen readers.
    remarks: Vec<(Message, Option<Message>)>,
    pub proof: Option<ProofPanel>,
    /// The sentence that explains the figures on the board, while the odds are shown.
    pub legend: Option<Message>,
    /// The squares that are outlined on the board: those of the proof's pictures, or the area to look in.
    area: BTreeSet<Square>,
}

impl Explanation {
    pub fn of(advice: &Advice) -> Self {
        Self { proof: advice.proof.as_ref().map(ProofPanel::new), ..Self::without_proof(advice) }
    }

    fn without_proof(advice: &Advice) -> Self {
        let remarks = advice.remarks.iter().map(|&remark| coach::remark(remark)).collect();
        Self { remarks, area: advice.area.clone(), ..Self::default() }
    }

    /// Returns the explanation of a hint in a game, where a proof's panel holds the remarks too.
    pub fn of_hint(advice: &Advice) -> Self {
        let Some(proof) = &advice.proof else { return Self::of(advice) };
        let remarks = advice.remarks.iter().map(|&remark| coach::remark(remark).0).collect();
        Self {
            proof: Some(ProofPanel::for_hint(proof, remarks)),
            area: advice.area.clone(),
            ..Self::default()
        }
    }

    /// Returns the explanation of a loss, which has little room. A proof with large pictures waits behind a button.
    pub fn of_loss(advice: &Advice) -> Self {
        Self {
            proof: advice.proof.as_ref().map(ProofPanel::for_loss),
            ..Self::without_proof(advice)
        }
    }

    /// Gives the proof's elements ids of their own, for a page that has several proofs.
    pub fn named(mut self, id: &'static str) -> Self {
        self.proof.iter_mut().for_each(|proof| proof.id = id);
        self
    }

    /// Returns the sides of `square` that lie on the outline of the area, or `None` if the square is outside the area.
    pub fn outline(&self, square: Square, grid: Grid) -> Option<Outline> {
        let is_edge = |step| grid.step(square, step).is_none_or(|next| !self.area.contains(&next));
        self.area
            .contains(&square)
            .then(|| Outline([(-1, 0), (0, 1), (1, 0), (0, -1)].map(is_edge)))
    }
}

impl HtmlSafe for Explanation {}

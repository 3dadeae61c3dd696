//! The [`Coach`] service.

use std::sync::Arc;

use super::question::Question;
use super::workers::{Urgency, Workers};
use super::{Error, Result};
use crate::engine::coach::{self, Advice, Analysis, Loss, Verdict};
use crate::engine::rules::{Board, Square};
use crate::engine::solver::{self, Conflict, OddsMap};
use crate::model::Ending;

/// The help to show with a board: advice, each square's chance of a mine, and whether a loss was avoidable.
#[derive(Debug, Default)]
pub struct Coaching {
    /// The hint that a player has just asked for, or an explanation of why their game was lost.
    pub advice: Option<Advice>,
    pub odds: Option<OddsMap>,
    /// Whether a loss was an unavoidable guess or a mistake. `None` if the game is not lost, or the solver was busy.
    pub verdict: Option<Ending>,
    /// The error that occurred while computing a hint, mine odds or an explanation, if any.
    pub trouble: Option<Error>,
}

impl Coaching {
    fn advice(advice: Advice) -> Self {
        Self { advice: Some(advice), ..Self::default() }
    }

    fn trouble(error: Error) -> Self {
        Self { trouble: Some(error), ..Self::default() }
    }

    pub(super) fn is_empty_handed(&self) -> bool {
        self.trouble.is_some() && self.advice.is_none()
    }

    /// Returns the squares that the advice highlights, or that have a mine probability to show.
    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        let marked = self.advice.iter().flat_map(Advice::squares);
        let weighed = self
            .odds
            .iter()
            .flat_map(OddsMap::iter)
            .filter_map(|(square, odds)| odds.and(Some(square)));
        marked.chain(weighed)
    }
}

/// The service that gives hints, mine odds and analyses. It never sees where the mines are.
pub struct Coach {
    pub(super) workers: Arc<Workers>,
}

impl Coach {
    pub(super) async fn answer_question(&self, question: Question) -> Coaching {
        match question {
            Question::Nothing => Coaching::default(),
            Question::KnownHint(advice) => Coaching::advice(advice),
            Question::FirstHint { board, start } => {
                Coaching::advice(coach::first_hint(&board, start))
            }
            Question::InPlay { board, hint_near, is_nudge, odds, variant } => {
                let help = self.workers.solve(Urgency::Click, move |budget| {
                    let hint = if variant.moves_mines() { coach::fair_hint } else { coach::hint };
                    let find = if is_nudge { coach::nudge } else { hint };
                    let hint = hint_near.map(|near| find(&board, near, budget));
                    let advice = hint.transpose()?.flatten();
                    // A hint may have been found even if the odds for the whole board are too hard to compute.
                    Ok(match odds.then(|| solver::odds(&board, budget)).transpose() {
                        Ok(odds) => Coaching { advice, odds, ..Coaching::default() },
                        Err(error) => {
                            Coaching { advice, ..Coaching::trouble(Error::Solver(error)) }
                        }
                    })
                });
                help.await.unwrap_or_else(Coaching::trouble)
            }
            Question::Loss { board, mine, opened, variant } => {
                let explain = move |budget: &mut _| {
                    coach::explain_loss(&board, mine, &opened, variant, budget)
                };
                match self.workers.solve(Urgency::Click, explain).await {
                    Ok(Loss { is_forced, advice }) => {
                        let verdict = if is_forced { Ending::Forced } else { Ending::Mistake };
                        Coaching { verdict: Some(verdict), ..Coaching::advice(advice) }
                    }
                    Err(error @ Error::Solver(_)) => {
                        Coaching { verdict: Some(Ending::Unjudged), ..Coaching::trouble(error) }
                    }
                    Err(error) => Coaching::trouble(error),
                }
            }
        }
    }

    /// Explains a move on `board`, if given a square that it decided and its verdict. It also computes each square's
    /// chance of a mine if `odds` is set.
    pub async fn study(
        &self,
        board: Board,
        played: Option<(Square, Option<Verdict>)>,
        odds: bool,
    ) -> Coaching {
        if played.is_none() && !odds {
            return Coaching::default();
        }
        let study = self.workers.solve(Urgency::Page, move |budget| {
            let advice = played
                .map(|(square, verdict)| coach::explain_move(&board, square, verdict, budget));
            let odds = odds.then(|| solver::odds(&board, budget)).transpose()?;
            Ok(Coaching { advice: advice.transpose()?, odds, ..Coaching::default() })
        });
        study.await.unwrap_or_else(Coaching::trouble)
    }

    pub async fn odds(&self, board: Board) -> Result<OddsMap> {
        self.workers.solve(Urgency::Page, move |budget| solver::odds(&board, budget)).await
    }

    /// Analyses a position. The inner error says why no arrangement of mines fits the position.
    pub async fn analyse(&self, board: Board) -> Result<std::result::Result<Analysis, Conflict>> {
        self.workers
            .solve(Urgency::Page, move |budget| match coach::analyse(&board, budget) {
                Err(solver::Error::Impossible) => solver::conflict(&board, budget).map(Err),
                analysis => analysis.map(Ok),
            })
            .await
    }
}

//! Asking the coach. It works from the visible board, as a job, with no game locked.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::play::Snapshot;
use super::state::App;
use super::{Error, Result};
use crate::coach::{self, Advice, Analysis, Answer, Drill, Loss, OddsMap, Review, Skill};
use crate::model::{PlayerId, Token};
use crate::rules::{Board, Game, Outcome, Square, Status};
use crate::solver::{self, Budget};

/// What the coach adds to a board.
#[derive(Clone, Debug, Default)]
pub struct Coaching {
    /// The hint that was just asked for, or why the game was lost.
    pub advice: Option<Advice>,
    pub odds: Option<OddsMap>,
    /// Why something that was asked for is missing.
    pub trouble: Option<String>,
}

impl Coaching {
    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        let marked = self.advice.iter().flat_map(|advice| advice.marks.keys().copied());
        let weighed = self
            .odds
            .iter()
            .flat_map(OddsMap::iter)
            .filter_map(|(square, odds)| odds.and(Some(square)));
        marked.chain(weighed)
    }
}

/// What a game's state calls for.
pub enum Question {
    Nothing,
    FirstHint,
    InPlay { hint_near: Option<Square>, odds: bool },
    Loss(Board, Square),
}

impl Question {
    pub fn about(game: &Game) -> Self {
        let wants_hint = game.last_turn().is_some_and(|turn| turn.outcome == Outcome::Hinted);
        match game.status() {
            Status::Ready if wants_hint => Self::FirstHint,
            Status::Playing if wants_hint || game.shows_odds() => Self::InPlay {
                hint_near: game.last_square().filter(|_| wants_hint),
                odds: game.shows_odds(),
            },
            _ => game
                .before_the_loss()
                .map_or(Self::Nothing, |(board, mine)| Self::Loss(board, mine)),
        }
    }
}

impl App {
    /// The move is already stored, so the coach's trouble is a remark and not an error.
    pub(super) async fn coach(&self, (game, question): (Snapshot, Question)) -> Snapshot {
        let advice = |advice| Coaching { advice: Some(advice), ..Coaching::default() };
        let coaching = match question {
            Question::Nothing => Ok(Coaching::default()),
            Question::FirstHint => Ok(advice(coach::first_hint(&game.board, game.start))),
            Question::Loss(board, mine) => {
                self.explain_loss(board, mine).await.map(|loss| advice(loss.advice))
            }
            Question::InPlay { hint_near, odds } => {
                let board = game.board.clone();
                self.solve(move |budget| {
                    let advice = hint_near
                        .map(|near| coach::hint(&board, near, budget))
                        .transpose()?
                        .flatten();
                    let odds = odds.then(|| solver::odds(&board, budget)).transpose();
                    let trouble = odds.as_ref().err().map(ToString::to_string);
                    Ok(Coaching { advice, odds: odds.unwrap_or(None), trouble })
                })
                .await
            }
        };
        game.with(coaching.unwrap_or_else(|error| Coaching {
            trouble: Some(error.to_string()),
            ..Coaching::default()
        }))
    }

    pub(super) async fn explain_loss(&self, board: Board, mine: Square) -> Result<Loss> {
        self.solve(move |budget| coach::explain_loss(&board, mine, budget)).await
    }

    pub async fn review(&self, viewer: Option<PlayerId>, id: Token) -> Result<Review> {
        let (saved, fixed) = self.finished(viewer, id).await?;
        if saved.log.is_empty() {
            return Err(Error::LogCleared);
        }
        self.jobs
            .run(move |budget| coach::review(&fixed.layout, Some(fixed.first), &saved.log, budget))
            .await
    }

    pub async fn analyse(&self, board: Board) -> Result<Analysis> {
        self.solve(move |budget| coach::analyse(&board, budget)).await
    }

    /// The drill that this seed names, and the verdict on an answer to it.
    pub async fn drill(
        &self,
        skill: Skill,
        seed: u64,
        answer: Option<Square>,
    ) -> Result<(Drill, Option<Answer>)> {
        self.solve(move |budget| {
            let drill =
                Drill::generate(skill, &mut Xoshiro256PlusPlus::seed_from_u64(seed), budget)?;
            let answer = answer
                .filter(|&square| drill.offers(square))
                .map(|square| drill.check(square, budget));
            Ok((drill, answer.transpose()?))
        })
        .await
    }

    async fn solve<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Budget) -> solver::Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        self.jobs.run(work).await?.map_err(Error::Solver)
    }
}

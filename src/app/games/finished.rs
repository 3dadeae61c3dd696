//! Access to a finished game's mines and review.

use super::live_game::LiveGame;
use super::service::Games;
use super::view::GameView;
use crate::app::workers::Urgency;
use crate::app::{Error, Result};
use crate::engine::coach::{self, Review, Timing};
use crate::engine::rules::{Board, Layout, Move};
use crate::engine::solver::{self, Budget};
use crate::model::{FixedBoard, GameResult, PlayerId, Recorded, SavedGame, Token};

/// The units of solver work charged for replaying one move when a finished game is reviewed.
const STEPS_TO_REPLAY: usize = 100;
/// The units of solver work allowed per move for finding mistakes, on top of `MIN_STEPS_TO_JUDGE` per game.
const STEPS_TO_JUDGE: usize = 1000;
const MIN_STEPS_TO_JUDGE: usize = 6_000_000;

pub struct FinishedGame {
    pub saved: SavedGame,
    pub fixed: FixedBoard,
    pub result: GameResult,
}

impl FinishedGame {
    /// Returns `None` if the game is still in play.
    pub(super) fn of(saved: SavedGame) -> Option<Self> {
        let fixed = FixedBoard { layout: saved.layout.clone()?, first: saved.first? };
        Some(Self { result: saved.result?, fixed, saved })
    }

    /// Divides the game's time into parts. `review` must be this game's.
    pub(super) fn timing(&self, review: &Review, budget: &mut Budget) -> Timing {
        Timing::of(review, self.result.finish.time(), budget)
    }

    pub(in crate::app) fn with_log(self) -> Result<Self> {
        if self.result.has_log { Ok(self) } else { Err(Error::LogCleared) }
    }

    /// Reviews a finished game's moves for mistakes, with a limit on solver work that grows with the game's length.
    pub(in crate::app) fn judge(&self, budget: &mut Budget) -> solver::Result<Review> {
        let (moves, area) = (self.saved.log.len(), self.fixed.layout.grid().area());
        budget.spend(STEPS_TO_REPLAY * moves)?;
        Ok(budget.lend(MIN_STEPS_TO_JUDGE + STEPS_TO_JUDGE * moves.min(area), |budget| {
            self.review(budget)
        }))
    }

    /// Reviews a finished game move by move. Once the solver's work limit (`budget`) is spent, moves are not judged.
    fn review(&self, budget: &mut Budget) -> Review {
        coach::review(
            &self.fixed.layout,
            Some(self.fixed.first),
            &self.saved.log,
            self.result.kind.variant,
            budget,
        )
    }
}

#[derive(Debug)]
pub struct ReviewedGame {
    pub view: GameView,
    pub result: GameResult,
    pub review: Review,
    pub timing: Timing,
    /// The steps of a short way to clear the board, if it was asked for.
    pub route: Option<Review>,
    /// Whether the game is the viewer's own, and has a mistake that they can practise.
    pub has_mistake: bool,
    pub recorded: Option<Recorded>,
    /// The public name of the game's player, if they have one.
    pub player: Option<String>,
}

impl Games {
    pub async fn review(
        &self,
        viewer: Option<PlayerId>,
        id: Token,
        wants_route: bool,
    ) -> Result<ReviewedGame> {
        let finished = self.finished(viewer, id).await?;
        let (game, result) = (LiveGame::replay(&finished.saved)?, finished.result);
        let is_own = Some(game.record.owner) == viewer;
        let recorded = finished.saved.recorded.clone();
        let review = self.workers.solve(Urgency::Page, move |budget| {
            let mut review = finished.judge(budget)?;
            let timing = finished.timing(&review, budget);
            review.rate_guesses(budget);
            let route = wants_route.then(|| coach::shorter_way(&finished.fixed.layout));
            let has_mistake = is_own && !coach::mistakes(&review, budget).is_empty();
            Ok((review, timing, route, has_mistake))
        });
        let (review, timing, route, has_mistake) = review.await?;
        let named =
            self.player_store.profile(self.has_public_tables.then_some(game.record.owner)).await?;
        let snapshot = game.snapshot(self.clock.moment(), None);
        Ok(ReviewedGame {
            view: self.coach_and_present(viewer, snapshot, game.question()).await?,
            result,
            review,
            timing,
            route,
            has_mistake,
            recorded,
            player: named.and_then(|profile| profile.name),
        })
    }

    /// Returns the moves played before step number `step` (from 1) of a finished game's move-by-move review.
    pub async fn moves_before(
        &self,
        viewer: Option<PlayerId>,
        id: Token,
        step: usize,
    ) -> Result<Vec<Move>> {
        self.moves_of(self.finished(viewer, id).await?, step).await
    }

    /// Returns the moves of a lost game, without the one that hit a mine.
    pub async fn moves_before_loss(
        &self,
        viewer: Option<PlayerId>,
        id: Token,
    ) -> Result<Vec<Move>> {
        let game = self.finished(viewer, id).await?.with_log()?;
        if !game.result.finish.ending.is_on_mine() {
            return Err(Error::NothingToUndo);
        }
        self.moves_of(game, usize::MAX).await
    }

    /// Returns the moves of `game` before `step`, or before its last step if it has fewer. Requests for help are left out.
    async fn moves_of(&self, game: FinishedGame, step: usize) -> Result<Vec<Move>> {
        if step <= 1 {
            return Ok(Vec::new());
        }
        self.workers
            .in_background(move || {
                let review = game.review(&mut Budget::of(0));
                let revision =
                    review.steps.iter().take(step).next_back().map_or(0, |step| step.revision);
                let before =
                    game.saved.log.iter().take(revision as usize).map(|entry| entry.action);
                before.filter(|action| !action.is_help()).collect()
            })
            .await
    }

    /// Returns the board as the player saw it before `step` of a game's review. Steps are counted from 1.
    pub async fn position_before(
        &self,
        viewer: Option<PlayerId>,
        id: Token,
        step: usize,
    ) -> Result<Board> {
        let game = self.finished(viewer, id).await?.with_log()?;
        self.workers
            .in_background(move || {
                let review = game.review(&mut Budget::of(0));
                review.board_after(step.min(review.steps.len()).saturating_sub(1))
            })
            .await
    }

    pub async fn layout(&self, viewer: Option<PlayerId>, id: Token) -> Result<Layout> {
        Ok(self.finished(viewer, id).await?.fixed.layout)
    }

    /// Loads a finished game with its mines, if `viewer` may see them. Other services must get the mines from here.
    pub(in crate::app) async fn finished(
        &self,
        viewer: Option<PlayerId>,
        id: Token,
    ) -> Result<FinishedGame> {
        let saved = self.load_game(id).await?;
        let is_own = Some(saved.record.owner) == viewer;
        let game = FinishedGame::of(saved).ok_or(if is_own {
            Error::StillInPlay
        } else {
            Error::NoSuchGame
        })?;
        self.refuse_during_round(&game.saved.record).await?;
        self.refuse_spoiler(viewer, &game.saved.record).await?;
        Ok(game)
    }
}

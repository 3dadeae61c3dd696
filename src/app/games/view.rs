//! Showing a game.

use std::time::Duration;

use super::details::Details;
use super::service::Games;
use super::spoilers::Challengeable;
use crate::app::coach::Coaching;
use crate::app::question::Question;
use crate::app::{Error, Result};
use crate::model::{
    Ending, Finish, GameLabel, GameResult, PlayerId, Policy, Snapshot, Stage, Token,
};

/// A game with everything else that its page shows to one viewer.
#[derive(Debug)]
pub struct GameView {
    pub game: Snapshot,
    pub coaching: Coaching,
    pub is_own: bool,
    pub details: Option<Details>,
    pub challenge: Challengeable,
    /// The viewer's fastest win at this level and variant. It is `None` in a partial update of an unfinished game.
    pub best: Option<Duration>,
    /// Whether to ask the viewer for a name to show on the leaderboards.
    pub offers_name: bool,
    /// An unfinished game that the viewer could resume. It is offered only if the game shown is unstarted or over.
    pub waiting: Option<GameLabel>,
}

impl Games {
    /// Returns a game as `viewer` may see it. Until the game is over, only its owner may see it.
    pub async fn view(&self, viewer: Option<PlayerId>, id: Token) -> Result<GameView> {
        let (locked, game) = self.lock(viewer, id).await?;
        let (record, snapshot, question) =
            (game.record, game.snapshot(self.clock.moment(), None), game.question());
        let is_early = game.refuse_early(self.clock.moment());
        self.unlock(locked, game);
        if Some(record.owner) != viewer && !snapshot.status.is_over() {
            return Err(Error::NoSuchGame);
        }
        is_early?;
        self.refuse_spoiler(viewer, &record).await?;
        self.coach_and_present(viewer, snapshot, question).await
    }

    pub async fn view_blank(&self, viewer: Option<PlayerId>) -> Result<GameView> {
        self.present(viewer, Snapshot::blank(), Coaching::default()).await
    }

    /// Returns the player's current game for the home page, or a blank board if there is none that can be shown.
    pub async fn view_current(&self, player: Option<PlayerId>) -> Result<GameView> {
        if let Some(label) = self.current_label(player).await? {
            match self.view(player, label.id).await {
                Err(error) if error.is_missing_or_damaged() || error.is_hidden_for_now() => {}
                view => return view,
            }
        }
        self.view_blank(player).await
    }

    /// Returns the game `id` if it can still be shown, or else the player's current game.
    pub async fn view_or_current(
        &self,
        player: Option<PlayerId>,
        id: Option<Token>,
    ) -> Result<GameView> {
        if let Some(id) = id
            && let Ok(view) = self.view(player, id).await
        {
            return Ok(view);
        }
        self.view_current(player).await
    }

    pub async fn current_label(&self, player: Option<PlayerId>) -> Result<Option<GameLabel>> {
        let Some(player) = player else { return Ok(None) };
        Ok(self.store.current_game(player).await?)
    }

    pub(super) async fn coach_and_present(
        &self,
        viewer: Option<PlayerId>,
        game: Snapshot,
        question: Question,
    ) -> Result<GameView> {
        let coaching = self.coach.answer_question(question).await;
        let unjudged = game.result().filter(|result| result.finish.ending == Ending::Unjudged);
        if let Some((result, verdict)) = unjudged.zip(coaching.verdict) {
            // If this write fails, the loss stays queued, and the background task judges it later.
            self.record_store.give_verdict(result.row_id, verdict).await.ok();
        }
        self.present(viewer, game, coaching).await
    }

    pub(super) async fn present(
        &self,
        viewer: Option<PlayerId>,
        mut game: Snapshot,
        mut coaching: Coaching,
    ) -> Result<GameView> {
        if let Stage::Finished { record, .. } = game.stage
            && self.is_round_on(&record).await
        {
            game.veil();
            coaching = Coaching::default();
        }
        // The client clears all hints and odds at each reply, so squares that keep theirs must be sent again.
        game.also_draw(game.start().into_iter().chain(coaching.squares()));
        let is_own = game.record().is_none_or(|record| Some(record.owner) == viewer);
        let best = match viewer.filter(|_| game.is_whole() || game.status.is_over()) {
            Some(player) => self.record_store.best_time(player, game.kind.into()).await?,
            None => None,
        };
        let offers_name = match (viewer, game.result()) {
            (Some(player), Some(result)) if is_own => self.offers_name(player, &result).await?,
            _ => false,
        };
        let in_play = match viewer.filter(|_| game.revision == 0 || game.status.is_over()) {
            Some(player) => self.store.games_in_play(player).await?,
            None => Vec::new(),
        };
        // An unfinished contest or race is offered on its own page, so it is not mentioned here.
        let waiting = in_play.into_iter().find(|other| other.policy().is_replaceable);
        // The move that ended the game is already stored, so an error here must not fail the request.
        let details = match game.result() {
            Some(result) => {
                self.details(result, viewer.filter(|_| is_own)).await.unwrap_or_default()
            }
            None => None,
        };
        let challenge = match game.stage {
            Stage::Finished { record, .. } if is_own => {
                self.challengeable(&record).await.unwrap_or_default()
            }
            _ => Challengeable::No,
        };
        Ok(GameView { game, coaching, is_own, details, challenge, best, offers_name, waiting })
    }

    /// Whether to ask a player with no public name for one: at their first win, or a win that a ranking would list.
    async fn offers_name(&self, player: PlayerId, result: &GameResult) -> Result<bool> {
        let Finish { ending, origin, eligibility, .. } = result.finish;
        if ending != Ending::Won
            || !Policy::of(origin, result.kind.variant).can_be_listed
            || !self.has_public_tables
            || self
                .player_store
                .profile(Some(player))
                .await?
                .is_none_or(|profile| profile.name.is_some())
        {
            return Ok(false);
        }
        Ok(result.is_new_best()
            || (origin.is_contest() && eligibility.is_ranked())
            || self.record_store.has_one_win(player).await?)
    }
}

//! Who may see or share a finished game's mines. This looks up the facts; `model::spoilers` has the rule.

use super::service::Games;
use crate::app::{Error, RaceError, Result};
use crate::model::{ContestKind, GameRecord, PlayerId, Ranking, RowId, Spoiler, Token};

/// Whether the viewer can challenge a friend to a game's board.
#[derive(Clone, Copy, Debug, Default)]
pub enum Challengeable {
    #[default]
    No,
    Yes,
    /// This game's board has already been shared as a challenge for friends, and the challenge has this id.
    Made(Token),
}

impl Games {
    /// Whether the game is in a race whose round is still running. Returns `true` if the query fails.
    pub(super) async fn is_round_on(&self, game: &GameRecord) -> bool {
        let Some(race) = game.open_race() else { return false };
        let round = self.room_store.open_round(race).await;
        round.map_or(true, |round| {
            round.is_some_and(|round| !round.is_due_to_end(self.clock.moment()))
        })
    }

    pub(super) async fn challengeable(&self, game: &GameRecord) -> Result<Challengeable> {
        Ok(match self.contest_store.challenge_of(game.row_id).await? {
            Some(id) => Challengeable::Made(id),
            None if self.refuse_unshareable(game).await.is_ok() => Challengeable::Yes,
            None => Challengeable::No,
        })
    }

    /// Fails if a finished game's board may not be shared with friends as a challenge, such as today's daily board.
    pub(in crate::app) async fn refuse_unshareable(&self, game: &GameRecord) -> Result<()> {
        if !game.policy().can_be_shared {
            return Err(Error::UnfitForChallenge);
        }
        let contests =
            self.contest_store.contests_with_layout_of(None, game.row_id, self.clock.now()).await?;
        if contests.iter().any(|contest| contest.kind.is_open_to_all(self.clock.today())) {
            return Err(Error::DailyAsChallenge);
        }
        Ok(())
    }

    pub(super) async fn refuse_during_round(&self, game: &GameRecord) -> Result<()> {
        if self.is_round_on(game).await { Err(RaceError::RoundIsOn.into()) } else { Ok(()) }
    }

    /// Fails if this game would reveal the mines of a daily board or challenge that its owner has yet to finish.
    pub(super) async fn refuse_own_spoiler(&self, game: &GameRecord) -> Result<()> {
        // That can happen after they import the same layout, or after two players are merged.
        self.refuse_if_open(self.contest_store.open_attempt_on_board_of(game.row_id).await?)
    }

    fn refuse_if_open(&self, attempt: Option<ContestKind>) -> Result<()> {
        match attempt {
            Some(kind) => Err(Error::Spoiler(Spoiler::of(kind, self.clock.today()))),
            None => Ok(()),
        }
    }

    pub(super) async fn refuse_spoiler(
        &self,
        viewer: Option<PlayerId>,
        game: &GameRecord,
    ) -> Result<()> {
        if Some(game.owner) == viewer {
            return self.refuse_own_spoiler(game).await;
        }
        if let Some(preview) = self.previews.0.get(&game.id) {
            let attempt =
                self.contest_store.open_attempt_on(viewer, &preview.transcript.layout).await?;
            return self.refuse_if_open(attempt);
        }
        self.refuse_during_round(game).await?;
        let spoiler = self.spoiler_in(viewer, game.row_id).await?;
        spoiler.map_or(Ok(()), |spoiler| Err(Error::Spoiler(spoiler)))
    }

    /// Takes the review links off a ranking's games that would spoil a contest for `viewer`.
    pub(in crate::app) async fn hide_spoilers(
        &self,
        viewer: Option<PlayerId>,
        ranking: &mut Ranking,
    ) -> Result<()> {
        let games: Vec<RowId> = ranking.shown().map(|place| place.game.row_id).collect();
        let shared = self.contest_store.on_contest_boards(&games).await?;
        for place in ranking.top.iter_mut().chain(&mut ranking.own) {
            if shared.contains(&place.game.row_id) {
                place.has_review &= self.spoiler_in(viewer, place.game.row_id).await?.is_none();
            }
        }
        Ok(())
    }

    /// Returns the contest, if any, that the mines of `game` would spoil for `viewer`.
    pub(in crate::app) async fn spoiler_in(
        &self,
        viewer: Option<PlayerId>,
        game: RowId,
    ) -> Result<Option<Spoiler>> {
        let contests =
            self.contest_store.contests_with_layout_of(viewer, game, self.clock.now()).await?;
        Ok(contests.into_iter().find_map(|contest| contest.spoiler(self.clock.today())))
    }
}

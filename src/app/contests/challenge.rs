//! Challenges: a finished game's board, offered to whoever has the link.

use super::lobby::Lobby;
use crate::app::error::{Error, Result};
use crate::app::state::{App, new_token};
use crate::engine::rules::Variant;
use crate::model::{Contest, ContestKind, GameRecord, Origin, OwnChallenge, PlayerId, Token};

/// Whether the viewer can challenge a friend to a game's board.
#[derive(Clone, Copy, Debug, Default)]
pub enum Challengeable {
    #[default]
    No,
    Yes,
    /// The game is in this challenge already.
    Made(Token),
}

impl App {
    /// The challenge on the board of the player's own finished game.
    pub async fn make_challenge(&self, player: PlayerId, game: Token) -> Result<Token> {
        let record = self.finished(Some(player), game).await?.saved.record;
        if record.owner != player {
            return Err(Error::NoSuchGame);
        }
        self.refuse_unfit(&record).await?;
        Ok(self.store.create_challenge(new_token(), record.row_id, self.clock.now()).await?)
    }

    /// For a finished game's own player.
    pub(in crate::app) async fn challengeable(&self, game: &GameRecord) -> Result<Challengeable> {
        Ok(match self.store.challenge_of(game.row_id).await? {
            Some(id) => Challengeable::Made(id),
            None if self.refuse_unfit(game).await.is_ok() => Challengeable::Yes,
            None => Challengeable::No,
        })
    }

    async fn refuse_unfit(&self, game: &GameRecord) -> Result<()> {
        // Another program timed a recording, and a challenge would hide a race's reviews from its room.
        // A fair game has no one board to share.
        if matches!(game.origin, Origin::Recorded | Origin::Race)
            || game.kind.variant == Variant::Fair
        {
            return Err(Error::UnfitForChallenge);
        }
        let contests =
            self.store.contests_with_layout_of(None, game.row_id, self.clock.now()).await?;
        if contests.iter().any(|contest| contest.kind.is_open_to_all(self.clock.today())) {
            return Err(Error::DailyAsChallenge);
        }
        Ok(())
    }

    pub async fn challenge(&self, viewer: Option<PlayerId>, id: Token) -> Result<Lobby> {
        let contest = self.find_challenge(id).await?;
        // The page can be shown even if this cannot be stored.
        self.store.see_results(viewer, contest.row_id).await.ok();
        self.lobby(viewer, contest).await
    }

    pub async fn challenges_of(&self, player: Option<PlayerId>) -> Result<Vec<OwnChallenge>> {
        Ok(self.store.challenges_of(player).await?)
    }

    pub async fn play_challenge(&self, player: PlayerId, id: Token) -> Result<Token> {
        self.enter(player, self.find_challenge(id).await?).await
    }

    pub async fn check_challenge(&self, id: Token) -> Result<()> {
        self.find_challenge(id).await.map(drop)
    }

    async fn find_challenge(&self, id: Token) -> Result<Contest> {
        self.store
            .contest(id)
            .await?
            .filter(|contest| contest.kind == ContestKind::Challenge)
            .ok_or(Error::NoSuchChallenge)
    }
}

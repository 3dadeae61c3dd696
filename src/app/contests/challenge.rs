//! Challenges: a finished game's board, offered to whoever has the link.

use super::service::{Contests, Lobby};
use crate::app::{Error, Result, new_token};
use crate::model::{Contest, ContestKind, PlayerId, Token};

impl Contests {
    /// Creates a challenge from the player's own finished game, or finds the existing one, and returns its id.
    pub async fn make_challenge(&self, player: PlayerId, game: Token) -> Result<Token> {
        let record = self.games.finished(Some(player), game).await?.saved.record;
        if record.owner != player {
            return Err(Error::NoSuchGame);
        }
        self.games.refuse_unshareable(&record).await?;
        Ok(self.store.create_challenge(new_token(), record.row_id, self.clock.now()).await?)
    }

    pub async fn challenge(&self, viewer: Option<PlayerId>, id: Token) -> Result<Lobby> {
        let contest = self.find_challenge(id).await?;
        // Failing to mark the results as seen must not keep the page from being shown.
        self.store.see_results(viewer, contest.row_id).await.ok();
        self.lobby(viewer, contest).await
    }

    pub async fn play_challenge(&self, player: PlayerId, id: Token) -> Result<Token> {
        self.enter(player, self.find_challenge(id).await?).await
    }

    pub async fn find_challenge(&self, id: Token) -> Result<Contest> {
        self.store
            .contest(id)
            .await?
            .filter(|contest| contest.kind == ContestKind::Challenge)
            .ok_or(Error::NoSuchChallenge)
    }
}

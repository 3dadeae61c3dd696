//! Challenges: a finished game's board, offered to whoever has the link.

use super::service::{Contests, Lobby};
use crate::app::{Error, Result, new_token};
use crate::model::{Contest, ContestKind, Maker, PlayerId, Token};

/// A challenge as one player may see it.
pub struct Challenge {
    pub lobby: Lobby,
    pub maker: Maker,
    /// Whether the player has not entered, but has had this board in another game. Their attempt would not count.
    pub knows_board: bool,
}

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

    pub async fn challenge(&self, viewer: Option<PlayerId>, id: Token) -> Result<Challenge> {
        let contest = self.find_challenge(id).await?;
        // Failing to mark the results as seen must not keep the page from being shown.
        self.store.see_results(viewer, contest.row_id).await.ok();
        let lobby = self.lobby(viewer, contest).await?;
        let knows_board =
            lobby.attempt.is_none() && self.store.knows_board(viewer, contest).await?;
        Ok(Challenge { lobby, maker: self.store.maker(viewer, contest.row_id).await?, knows_board })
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

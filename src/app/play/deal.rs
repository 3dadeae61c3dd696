//! Starting games.

use super::finished::FinishedGame;
use crate::app::error::{Error, Result};
use crate::app::state::{App, new_token};
use crate::model::{FixedBoard, NewGame, Origin, PlayerId, Token};
use crate::rules::{Kind, Layout};

impl App {
    pub async fn deal(&self, player: PlayerId, kind: Kind) -> Result<Token> {
        self.start(player, &NewGame::dealt(kind)).await
    }

    /// Stores the blank board that a newcomer has made a move on. The same `ticket` gives the same
    /// game. No other game is abandoned: the board may be in a tab that was opened before them.
    pub async fn deal_blank(&self, player: PlayerId, ticket: Option<Token>) -> Result<Token> {
        let game = NewGame { ticket, ..NewGame::dealt(Kind::default()) };
        Ok(self.store.create_game(new_token(), player, &game, self.clock.now()).await?)
    }

    /// Starts an unranked game on a finished game's board, from the same first square.
    pub async fn play_again(&self, player: PlayerId, id: Token) -> Result<Token> {
        let FinishedGame { result, fixed, .. } = self.finished(Some(player), id).await?;
        let game =
            NewGame { origin: Origin::Repeated, fixed: Some(fixed), ..NewGame::dealt(result.kind) };
        self.start(player, &game).await
    }

    pub async fn import(&self, player: PlayerId, layout: Layout) -> Result<Token> {
        let (kind, first) =
            (Kind::fitting(layout.size()), layout.best_start().ok_or(Error::AllMines)?);
        let game = NewGame {
            origin: Origin::Imported,
            fixed: Some(FixedBoard { layout, first }),
            ..NewGame::dealt(kind)
        };
        self.start(player, &game).await
    }

    async fn start(&self, player: PlayerId, game: &NewGame) -> Result<Token> {
        let id = self.store.create_game(new_token(), player, game, self.clock.now()).await?;
        self.abandon_others(player, id).await?;
        Ok(id)
    }

    /// Ends the games that `current` replaces. A daily or a challenge waits to be resumed.
    pub(in crate::app) async fn abandon_others(
        &self,
        player: PlayerId,
        current: Token,
    ) -> Result<()> {
        for game in self.store.games_in_play(player).await? {
            if game.id != current
                && !game.origin.is_contest()
                && let Err(error) = self.abandon(player, game.id).await
                && !error.is_missing_or_damaged()
            {
                return Err(error);
            }
        }
        Ok(())
    }
}

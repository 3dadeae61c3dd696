//! Starting games.

use super::batch::{Batch, Source};
use crate::app::error::{Error, Result};
use crate::app::state::{App, new_token};
use crate::generator;
use crate::model::{FixedBoard, NewGame, Origin, PlayerId, Token};
use crate::rules::{Kind, Layout, Move, Square};
use crate::solver::Budget;

impl App {
    pub async fn deal(&self, player: PlayerId, kind: Kind) -> Result<Token> {
        self.start(player, &NewGame::dealt(kind)).await
    }

    /// The game behind a newcomer's blank board. The same `ticket` gives the same game. The page
    /// may be old, so it is no decision to give up any other.
    pub async fn deal_blank(&self, player: PlayerId, ticket: Option<Token>) -> Result<Token> {
        let game = NewGame { ticket, ..NewGame::dealt(Kind::default()) };
        Ok(self.store.create_game(new_token(), player, &game, self.clock.now()).await?)
    }

    /// The board of a finished game, from the same first square.
    pub async fn play_again(&self, player: PlayerId, id: Token) -> Result<Token> {
        let (saved, fixed) = self.finished(Some(player), id).await?;
        let game = NewGame {
            origin: Origin::Repeated,
            fixed: Some(fixed),
            ..NewGame::dealt(saved.record.kind)
        };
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
            if game.id != current && !game.origin.is_contest() {
                let batch =
                    Batch { moves: vec![Move::Abandon], source: Source::Form { revision: None } };
                if let Err(error) = self.play(player, game.id, batch).await
                    && !error.is_missing_or_damaged()
                {
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    pub(in crate::app) async fn lay_mines(&self, kind: Kind, first: Square) -> Result<Layout> {
        let deal = move |budget: &mut _| {
            generator::deal(kind.variant, kind.size, first, &mut rand::rng(), budget)
        };
        if kind.variant.needs_solver() {
            Ok(self.jobs.run(deal).await??)
        } else {
            Ok(deal(&mut Budget::full())?)
        }
    }
}

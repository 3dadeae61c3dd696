//! Starting games.

use super::{App, Error, Origin, PlayerId, Result, Token, new_token, now};
use crate::generator;
use crate::rules::{Kind, Layout, Square};
use crate::store::{Laid, NewGame};

impl App {
    /// Deals a covered board. Dealing again with the same `ticket` gives the same game.
    pub async fn deal(&self, player: PlayerId, kind: Kind, ticket: Option<Token>) -> Result<Token> {
        self.start(player, &NewGame { ticket, ..NewGame::dealt(kind) }).await
    }

    /// The board of a finished game, from the same first square.
    pub async fn play_again(&self, player: PlayerId, id: &Token) -> Result<Token> {
        let (saved, laid) = self.finished(Some(player), id).await?;
        let game = NewGame {
            origin: Origin::Repeated,
            laid: Some(laid),
            ..NewGame::dealt(saved.record.kind)
        };
        self.start(player, &game).await
    }

    pub async fn import(&self, player: PlayerId, layout: Layout) -> Result<Token> {
        let (kind, first) =
            (Kind::fitting(layout.size()), layout.best_start().ok_or(Error::AllMines)?);
        let game = NewGame {
            origin: Origin::Imported,
            laid: Some(Laid { layout, first }),
            ..NewGame::dealt(kind)
        };
        self.start(player, &game).await
    }

    async fn start(&self, player: PlayerId, game: &NewGame) -> Result<Token> {
        Ok(self.store.create_game(&new_token(), player, game, now()).await?)
    }

    pub(super) async fn lay_mines(&self, kind: Kind, first: Square) -> Result<Layout> {
        if !kind.no_guess {
            return Ok(generator::classic(kind.size, first, &mut rand::rng()));
        }
        let generate =
            move |budget: &mut _| generator::no_guess(kind.size, first, &mut rand::rng(), budget);
        Ok(self.jobs.run(generate).await??)
    }
}

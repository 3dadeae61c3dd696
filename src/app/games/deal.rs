//! Starting games. Only asking for a fresh board ends another game.

use std::sync::Arc;

use super::batch::Batch;
use super::service::Games;
use crate::app::{Result, new_token};
use crate::engine::rules::{Kind, Variant};
use crate::model::{GameLabel, NamedGame, NewGame, PlayerId, Token};

/// What a player gives up for a fresh board. A daily or a challenge is never given up: it waits.
#[derive(Clone, Copy, Debug)]
pub enum Replaces {
    /// The game that their page showed, by its id or its ticket. A page may be older than the game
    /// that they are playing now.
    Shown(Option<Token>),
    /// Every game in play. This is for a program that does not say which.
    All,
}

impl Games {
    /// Deals a fresh board, whose variant becomes the player's choice. The same `ticket` gives the
    /// same game.
    pub async fn deal(
        self: &Arc<Self>,
        player: PlayerId,
        kind: Kind,
        idempotency_key: Option<Token>,
        replaces: Replaces,
    ) -> Result<Token> {
        self.player_store.set_variant(player, kind.variant).await?;
        let id = self.start(player, &NewGame { idempotency_key, ..NewGame::dealt(kind) }).await?;
        for game in self.replaced(player, replaces).await? {
            if game.id != id && game.policy().is_replaceable {
                self.end_game(player, game.id, Batch::give_up()).await?;
            }
        }
        Ok(id)
    }

    /// Stores the blank board that a newcomer has made a move on.
    pub async fn deal_blank(
        &self,
        player: PlayerId,
        idempotency_key: Option<Token>,
    ) -> Result<Token> {
        self.start(player, &NewGame { idempotency_key, ..NewGame::dealt(Kind::default()) }).await
    }

    /// Sets the variant of the player's next game, and returns the game to show. That is a fresh
    /// board at once, unless `shown` would be lost by it.
    pub async fn choose_variant(
        self: &Arc<Self>,
        player: PlayerId,
        variant: Variant,
        shown: Option<Token>,
    ) -> Result<Chosen> {
        match self.named(player, shown).await? {
            Some(game) if !game.is_disposable() => {
                self.player_store.set_variant(player, variant).await?;
                Ok(Chosen::ForLater(game.label.id))
            }
            game => {
                let kind = Kind { variant, ..game.map(|game| game.label.kind).unwrap_or_default() };
                Ok(Chosen::Dealt(self.deal(player, kind, None, Replaces::Shown(None)).await?))
            }
        }
    }

    pub(super) async fn start(&self, player: PlayerId, game: &NewGame) -> Result<Token> {
        Ok(self.store.create_game(new_token(), player, game, self.clock.now()).await?)
    }

    async fn replaced(&self, player: PlayerId, replaces: Replaces) -> Result<Vec<GameLabel>> {
        match replaces {
            Replaces::All => Ok(self.store.games_in_play(player).await?),
            Replaces::Shown(name) => {
                let in_play = self.named(player, name).await?.filter(|game| game.is_in_play());
                Ok(in_play.into_iter().map(|game| game.label).collect())
            }
        }
    }

    async fn named(&self, player: PlayerId, name: Option<Token>) -> Result<Option<NamedGame>> {
        let Some(name) = name else { return Ok(None) };
        Ok(self.store.game_named(player, name).await?)
    }
}

/// What came of choosing a variant, and the game to show.
#[derive(Clone, Copy, Debug)]
pub enum Chosen {
    Dealt(Token),
    ForLater(Token),
}

//! Starting games. Only dealing a new board abandons another game.

use std::sync::Arc;

use super::batch::Batch;
use super::service::Games;
use crate::app::{Result, new_token};
use crate::engine::rules::{Kind, Variant};
use crate::model::{GameLabel, NamedGame, NewGame, PlayerId, Token};

/// Which of a player's unfinished games to abandon when they start a new one. Daily, challenge and race games are kept.
#[derive(Clone, Copy, Debug)]
pub enum Replaces {
    /// Starting a new game abandons only the game on screen, if any. The token is that game's id, or the idempotency
    /// key of the request that created it.
    Shown(Option<Token>),
    /// Starting a new game abandons all the player's ordinary games in play. This is for API clients that name no game.
    All,
}

impl Games {
    /// Starts a game, abandons the unfinished games that `replaces` selects, and returns the new game's id. It also
    /// saves the variant as the player's preference. A repeated `idempotency_key` returns the same game.
    pub async fn deal(
        self: &Arc<Self>,
        player: PlayerId,
        kind: Kind,
        idempotency_key: Option<Token>,
        replaces: Replaces,
    ) -> Result<Token> {
        self.player_store.set_variant(player, kind.variant).await?;
        if kind.level.is_none() {
            self.player_store.set_custom_size(player, kind.size).await?;
        }
        let id = self.start(player, &NewGame { idempotency_key, ..NewGame::dealt(kind) }).await?;
        for game in self.replaced(player, replaces).await? {
            if game.id != id && game.policy().is_replaceable {
                self.end_game(player, game.id, Batch::give_up()).await?;
            }
        }
        Ok(id)
    }

    /// Creates a game with the default size and variant for a new visitor's first click, and returns its id.
    pub async fn deal_blank(
        &self,
        player: PlayerId,
        idempotency_key: Option<Token>,
    ) -> Result<Token> {
        self.start(player, &NewGame { idempotency_key, ..NewGame::dealt(Kind::default()) }).await
    }

    /// Saves a player's preferred rules variant, and starts a game of it. If the game on screen (`shown`) is
    /// unfinished, it is kept instead, unless it is an ordinary random game that has not begun.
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

/// The id of the game to show after a player picks a variant: a new game of it, or their unfinished game.
#[derive(Clone, Copy, Debug)]
pub enum Chosen {
    Dealt(Token),
    ForLater(Token),
}

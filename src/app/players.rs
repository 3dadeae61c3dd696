//! The [`Players`] service.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::clock::Clock;
use super::error::{Error, Result};
use super::games::Games;
use super::recordings::Recordings;
use crate::model::{Name, NameError, PlayerId, Token};
use crate::store::PlayerStore;

/// The service that creates, renames, merges and deletes players.
pub struct Players {
    pub store: PlayerStore,
    pub(super) clock: Clock,
    pub(super) games: Arc<Games>,
    pub(super) recordings: Arc<Recordings>,
    /// The language that each player has picked. Every request needs it, so it is cached.
    pub(super) languages: Arc<Cache<PlayerId, Option<String>>>,
    pub(super) has_public_tables: bool,
}

impl Players {
    /// Creates a player. A repeated `idempotency_key` returns the same player, so a form can safely be resent.
    pub async fn create(&self, idempotency_key: Option<Token>) -> Result<PlayerId> {
        Ok(self.store.create_player(idempotency_key, self.clock.now()).await?)
    }

    pub async fn language(&self, player: PlayerId) -> Result<Option<String>> {
        let load = async {
            Ok(self.store.profile(Some(player)).await?.and_then(|profile| profile.language))
        };
        self.languages.get_or_insert_async(&player, load).await
    }

    pub async fn set_language(&self, player: PlayerId, tag: Option<&str>) -> Result<()> {
        self.store.set_language(player, tag).await?;
        self.languages.insert(player, tag.map(str::to_owned));
        Ok(())
    }

    /// Sets the player's public name. `None` takes them off the leaderboards.
    pub async fn rename(&self, player: PlayerId, name: Option<&Name>) -> Result<()> {
        if name.is_some() && !self.has_public_tables {
            return Err(Error::NoPublicTables);
        }
        let is_set = self.store.set_name(player, name).await?;
        if is_set { Ok(()) } else { Err(Error::Name(NameError::Taken)) }
    }

    /// Moves all the data of `from` to `into`, which keeps its settings, its sign-in key and any name of its own.
    pub async fn merge(&self, from: PlayerId, into: PlayerId) -> Result<()> {
        for attempt in self.store.merge_players(from, into).await? {
            // Evict the game, since its cached copy would still count as a first attempt.
            self.games.cache.lock(attempt.id).await.take();
        }
        Ok(())
    }

    pub async fn delete(&self, player: PlayerId) -> Result<()> {
        self.recordings.reports.forget(|_, report| report.owner == Some(player));
        Ok(self.store.delete_player(player).await?)
    }
}

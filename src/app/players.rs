//! Who a player is, and what is theirs.

use super::state::App;
use super::{Error, Result};
use crate::model::{
    GameResult, Key, Name, NameError, PlayerId, PlayerSummary, Profile, RowId, Settings,
};

impl App {
    pub async fn create_player(&self) -> Result<PlayerId> {
        Ok(self.store.create_player(self.clock.now()).await?)
    }

    /// `None` for a newcomer, and for a player who has been deleted.
    pub async fn profile(&self, player: Option<PlayerId>) -> Result<Option<Profile>> {
        let Some(player) = player else { return Ok(None) };
        Ok(self.store.profile(player).await?)
    }

    pub async fn public_name(&self, player: PlayerId) -> Result<Option<String>> {
        let profile = self.profile(self.has_public_tables.then_some(player)).await?;
        Ok(profile.and_then(|profile| profile.name))
    }

    pub async fn summary(&self, player: Option<PlayerId>) -> Result<Option<PlayerSummary>> {
        Ok(self.store.summary(player).await?)
    }

    pub async fn save_settings(&self, player: PlayerId, settings: Settings) -> Result<()> {
        Ok(self.store.save_settings(player, settings).await?)
    }

    /// With no name, the player leaves the public tables.
    pub async fn rename(&self, player: PlayerId, name: Option<&Name>) -> Result<()> {
        if name.is_some() && !self.has_public_tables {
            return Err(Error::NoPublicTables);
        }
        let is_set = self.store.set_name(player, name).await?;
        if is_set { Ok(()) } else { Err(Error::Name(NameError::Taken)) }
    }

    /// Makes a key, in place of any earlier one. Only its hash is kept.
    pub async fn make_key(&self, player: PlayerId) -> Result<Key> {
        let key = Key::random(&mut rand::rng());
        self.store.set_key(player, &key).await?;
        Ok(key)
    }

    pub async fn player_with_key(&self, key: &Key) -> Result<Option<PlayerId>> {
        Ok(self.store.player_with_key(key).await?)
    }

    /// `into` keeps its settings and its key, and its name if it has one.
    pub async fn merge_players(&self, from: PlayerId, into: PlayerId) -> Result<()> {
        let name = async |player| {
            Ok::<_, Error>(self.profile(Some(player)).await?.and_then(|profile| profile.name))
        };
        let (given_up, kept) = (name(from).await?, name(into).await?);
        self.store.merge_players(from, into).await?;
        if let (Some(Ok(name)), None) = (given_up.map(|name| name.parse::<Name>()), kept) {
            self.store.set_name(into, Some(&name)).await?;
        }
        Ok(())
    }

    /// Some of the player's finished games, starting after `last`. It is empty when there are no
    /// more.
    pub async fn games_after(
        &self,
        player: PlayerId,
        last: Option<RowId>,
    ) -> Result<Vec<GameResult>> {
        Ok(self.store.games_after(player, last).await?)
    }

    pub async fn delete_player(&self, player: PlayerId) -> Result<()> {
        Ok(self.store.delete_player(player).await?)
    }
}

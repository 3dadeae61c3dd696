//! Who a player is, and what is theirs.

use super::state::App;
use super::{Error, Result};
use crate::model::{
    GameResult, Key, Name, NameError, PlayerId, PlayerSummary, Profile, RowId, SecondAttempt,
    Settings, Token,
};

impl App {
    /// The same `ticket` gives the same player, so a newcomer's form can be sent again.
    pub async fn create_player(&self, idempotency_key: Option<Token>) -> Result<PlayerId> {
        Ok(self.store.create_player(idempotency_key, self.clock.now()).await?)
    }

    /// Keeps a page from before they were a player from signing them in again.
    pub async fn forget_idempotency_key(&self, player: PlayerId) -> Result<()> {
        Ok(self.store.forget_idempotency_key(player).await?)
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

    /// Every request asks for this, so it is kept in memory.
    pub async fn language(&self, player: PlayerId) -> Result<Option<String>> {
        let load =
            async { Ok(self.profile(Some(player)).await?.and_then(|profile| profile.language)) };
        self.languages.get_or_insert_async(&player, load).await
    }

    pub async fn set_language(&self, player: PlayerId, tag: Option<&str>) -> Result<()> {
        self.store.set_language(player, tag).await?;
        self.languages.insert(player, tag.map(str::to_owned));
        Ok(())
    }

    /// With no name, the player leaves the public tables.
    pub async fn rename(&self, player: PlayerId, name: Option<&Name>) -> Result<()> {
        if name.is_some() && !self.has_public_tables {
            return Err(Error::NoPublicTables);
        }
        let is_set = self.store.set_name(player, name).await?;
        if is_set { Ok(()) } else { Err(Error::Name(NameError::Taken)) }
    }

    /// Sets a key, in place of any earlier one. Only its hash is kept.
    pub async fn set_key(&self, player: PlayerId, key: &Key) -> Result<()> {
        Ok(self.store.set_key(player, key).await?)
    }

    pub async fn player_with_key(&self, key: &Key) -> Result<Option<PlayerId>> {
        Ok(self.store.player_with_key(key).await?)
    }

    /// The games that merging these players would turn into repeated ones.
    pub async fn second_attempts(
        &self,
        from: PlayerId,
        into: PlayerId,
    ) -> Result<Vec<SecondAttempt>> {
        Ok(self.store.second_attempts(from, into).await?)
    }

    /// `into` keeps its settings and its key, and its name if it has one.
    pub async fn merge_players(&self, from: PlayerId, into: PlayerId) -> Result<()> {
        for attempt in self.store.merge_players(from, into).await? {
            // The copy in memory still takes itself for a first attempt.
            self.games.lock(attempt.id).await.take();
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
        self.upload_reports.forget(|_, report| report.owner == Some(player));
        Ok(self.store.delete_player(player).await?)
    }
}

//! Looking at games and making moves in them.

use std::time::Duration;

use super::batch::Batch;
use super::cache::Locked;
use super::live_game::LiveGame;
use super::snapshot::Snapshot;
use crate::app::error::{Error, Result};
use crate::app::state::App;
use crate::model::{FixedBoard, GameLabel, PlayerId, SavedGame, Token};
use crate::rules::{Kind, Layout};

impl App {
    pub async fn current_label(&self, player: Option<PlayerId>) -> Result<Option<GameLabel>> {
        let Some(player) = player else { return Ok(None) };
        Ok(self.store.current_game(player).await?)
    }

    /// The game for a home page, which has to show a board whatever has become of the last one.
    pub async fn current_game(&self, player: Option<PlayerId>) -> Result<Snapshot> {
        let Some(label) = self.current_label(player).await? else { return Ok(Snapshot::blank()) };
        match self.view(player, label.id).await {
            Err(error) if error.is_missing_or_damaged() => Ok(Snapshot::blank()),
            game => game,
        }
    }

    /// A game as `viewer` may see it.
    pub async fn view(&self, viewer: Option<PlayerId>, id: Token) -> Result<Snapshot> {
        let mut locked = self.games.lock(id).await;
        let game = self.resume(locked.take(), viewer, id).await?;
        let (record, is_over, snapshot) =
            (*game.record(), game.is_over(), game.snapshot(self.clock.now(), None));
        self.unlock(locked, game);
        if Some(record.owner) != viewer && !is_over {
            return Err(Error::NoSuchGame);
        }
        self.refuse_spoiler(viewer, &record).await?;
        Ok(self.coach(snapshot).await)
    }

    /// The kind of the player's own game, which its moves are checked against.
    pub async fn kind_of(&self, player: PlayerId, id: Token) -> Result<Kind> {
        let mut locked = self.games.lock(id).await;
        let game = self.own_game(locked.take(), player, id).await?;
        let kind = game.record().kind;
        self.unlock(locked, game);
        Ok(kind)
    }

    /// Applies and stores a batch of moves, all or none.
    pub async fn play(&self, player: PlayerId, id: Token, batch: Batch) -> Result<Snapshot> {
        let (app, id) = (self.clone(), id);
        // On a task of its own, so that a client who hangs up cannot cancel it half way.
        let task = tokio::spawn(async move {
            let mut locked = app.games.lock(id).await;
            let mut game = app.own_game(locked.take(), player, id).await?;
            // An error leaves the cache without it, and the next request starts from what is stored.
            game.play(&batch, &app).await?;
            let snapshot = game.snapshot(app.clock.now(), batch.shown_revision());
            app.unlock(locked, game);
            Ok::<_, Error>(snapshot)
        });
        Ok(self.coach(task.await.map_err(|_| Error::Panicked)??).await)
    }

    pub async fn best_time(
        &self,
        player: Option<PlayerId>,
        kind: Kind,
    ) -> Result<Option<Duration>> {
        let Some(player) = player else { return Ok(None) };
        Ok(self.store.best_time(player, kind.into()).await?)
    }

    pub async fn layout(&self, viewer: Option<PlayerId>, id: Token) -> Result<Layout> {
        Ok(self.finished(viewer, id).await?.1.layout)
    }

    /// The only way to a game's mines from outside it.
    pub(in crate::app) async fn finished(
        &self,
        viewer: Option<PlayerId>,
        id: Token,
    ) -> Result<(SavedGame, FixedBoard)> {
        let mut saved = self.store.load_game(id).await?.ok_or(Error::NoSuchGame)?;
        match (saved.result, saved.layout.take(), saved.first) {
            (Some(_), Some(layout), Some(first)) => {
                self.refuse_spoiler(viewer, &saved.record).await?;
                Ok((saved, FixedBoard { layout, first }))
            }
            _ if Some(saved.record.owner) == viewer => Err(Error::StillInPlay),
            _ => Err(Error::NoSuchGame),
        }
    }

    /// A finished game is read from the store each time, so it is gone once it is deleted there.
    fn unlock(&self, locked: Locked<LiveGame>, game: LiveGame) {
        if !game.is_over() {
            let (id, bytes) = (game.record().id, game.bytes());
            self.games.keep(id, locked, game, bytes);
        }
    }

    async fn own_game(
        &self,
        in_memory: Option<LiveGame>,
        player: PlayerId,
        id: Token,
    ) -> Result<LiveGame> {
        let game = self.resume(in_memory, Some(player), id).await?;
        if game.record().owner == player { Ok(game) } else { Err(Error::NoSuchGame) }
    }

    /// A game changes hands when two players merge, so only the store can say that it is not yours.
    async fn resume(
        &self,
        in_memory: Option<LiveGame>,
        asker: Option<PlayerId>,
        id: Token,
    ) -> Result<LiveGame> {
        match in_memory.filter(|game| Some(game.record().owner) == asker) {
            Some(game) => Ok(game),
            None => LiveGame::replay(self.store.load_game(id).await?.ok_or(Error::NoSuchGame)?),
        }
    }
}

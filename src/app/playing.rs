//! Looking at games and making moves in them.

use super::live_game::LiveGame;
use super::{App, Batch, Error, PlayerId, Result, Snapshot, Token};
use crate::rules::{Kind, Layout};
use crate::store::{Laid, SavedGame};

impl App {
    /// A game as `viewer` may see it.
    pub async fn look(&self, viewer: Option<PlayerId>, id: &Token) -> Result<Snapshot> {
        let mut table = self.tables.sit(id).await;
        let game = self.resume(table.take(), id).await?;
        let (record, is_over, moment) = (game.record().clone(), game.is_over(), game.moment(None));
        *table = game.worth_keeping();
        drop(table);
        if Some(record.owner) != viewer && !is_over {
            return Err(Error::NoSuchGame);
        }
        Ok(self.coach(moment).await)
    }

    /// The kind of the player's own game, which its moves are checked against.
    pub async fn kind_of(&self, player: PlayerId, id: &Token) -> Result<Kind> {
        let mut table = self.tables.sit(id).await;
        let game = self.resume(table.take(), id).await?;
        let kind = game.check_owner(player).map(|record| record.kind);
        *table = game.worth_keeping();
        kind
    }

    /// Applies and stores a batch of moves, all or none.
    pub async fn play(&self, player: PlayerId, id: &Token, batch: Batch) -> Result<Snapshot> {
        let (app, id) = (self.clone(), id.clone());
        // On a task of its own, so that a client who hangs up cannot cancel it half way.
        let task = tokio::spawn(async move {
            let mut table = app.tables.sit(&id).await;
            let mut game = app.resume(table.take(), &id).await?;
            game.check_owner(player)?;
            // An error leaves the table empty, and the next request starts from what is stored.
            game.play(&batch, &app).await?;
            let moment = game.moment(batch.page_revision());
            *table = game.worth_keeping();
            Ok::<_, Error>(moment)
        });
        Ok(self.coach(task.await??).await)
    }

    pub async fn layout(&self, viewer: Option<PlayerId>, id: &Token) -> Result<Layout> {
        Ok(self.finished(viewer, id).await?.1.layout)
    }

    /// The only way to a game's mines from outside it.
    pub(super) async fn finished(
        &self,
        viewer: Option<PlayerId>,
        id: &Token,
    ) -> Result<(SavedGame, Laid)> {
        let mut saved = self.store.load_game(id).await?.ok_or(Error::NoSuchGame)?;
        match (saved.result, saved.layout.take(), saved.first) {
            (Some(_), Some(layout), Some(first)) => Ok((saved, Laid { layout, first })),
            _ if Some(saved.record.owner) == viewer => Err(Error::StillInPlay),
            _ => Err(Error::NoSuchGame),
        }
    }

    async fn resume(&self, in_memory: Option<LiveGame>, id: &Token) -> Result<LiveGame> {
        match in_memory {
            Some(game) => Ok(game),
            None => LiveGame::replay(self.store.load_game(id).await?.ok_or(Error::NoSuchGame)?),
        }
    }
}

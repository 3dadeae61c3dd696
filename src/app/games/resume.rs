//! Bringing a game into memory, and putting it back.

use super::cache::Locked;
use super::live_game::LiveGame;
use crate::app::error::Result;
use crate::app::state::App;
use crate::model::{PlayerId, Token};

impl App {
    /// `in_memory` is trusted only for its owner. A game changes hands when two players merge, so
    /// only the store can say that it is someone else's.
    pub(super) async fn resume(
        &self,
        in_memory: Option<LiveGame>,
        asker: Option<PlayerId>,
        id: Token,
    ) -> Result<LiveGame> {
        match in_memory.filter(|game| Some(game.record().owner) == asker) {
            Some(game) => Ok(game),
            None => LiveGame::replay(&self.load_game(id).await?),
        }
    }

    /// A finished game is not kept, so that striking it out or deleting it shows at once.
    pub(super) fn unlock(&self, locked: Locked<LiveGame>, game: LiveGame) {
        if !game.is_over() {
            let (id, bytes) = (game.record().id, game.bytes());
            self.games.keep(id, locked, game, bytes);
        }
    }
}

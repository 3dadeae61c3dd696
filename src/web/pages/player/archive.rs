//! All of a player's games as recordings, in one file.

use std::sync::Arc;

use axum::BoxError;
use axum::body::Body;
use axum::response::IntoResponse;
use futures_util::stream;

use crate::app::App;
use crate::archive::Packer;
use crate::model::{GameResult, PlayerId, RowId};
use crate::web::Visitor;
use crate::web::http::headers::download;

/// Streams the player's games as a `.tar.gz` of recordings, so memory use does not grow with their number.
pub async fn games(Visitor { app, player, .. }: Visitor) -> impl IntoResponse {
    let archive =
        ArchiveStream { app, player, packer: Packer::default(), waiting: Vec::new(), last: None };
    let pieces = stream::try_unfold(Some(archive), async |archive| match archive {
        Some(archive) => archive.next_piece().await.map(Some),
        None => Ok(None),
    });
    (download("application/gzip", "minesweeper.tar.gz"), Body::from_stream(pieces))
}

struct ArchiveStream {
    app: Arc<App>,
    player: Option<PlayerId>,
    packer: Packer,
    /// The games that are loaded but not yet written to the archive, in reverse order so that `pop` gives the next.
    waiting: Vec<GameResult>,
    last: Option<RowId>,
}

impl ArchiveStream {
    /// Compresses the player's next game into a `.tar.gz` chunk. Also returns the stream's state, or `None` at the end.
    async fn next_piece(mut self) -> Result<(Vec<u8>, Option<Self>), BoxError> {
        if let Some(player) = self.player.filter(|_| self.waiting.is_empty()) {
            self.waiting = self.app.records.store.games_after(player, self.last).await?;
            self.waiting.reverse();
        }
        let Some(game) = self.waiting.pop() else { return Ok((self.packer.finish()?, None)) };
        self.last = Some(game.row_id);
        let file = match self.app.recordings.replay_file(self.player, game.id).await {
            Err(error) if error.is_missing_or_damaged() || error.is_hidden_for_now() => {
                return Ok((Vec::new(), Some(self)));
            }
            file => file?,
        };
        let name = format!("minesweeper/{}-{}.evf", game.finish.day, game.id);
        let seconds = (game.finish.finished_at.0 / 1000).unsigned_abs();
        let (app, mut packer) = (&self.app, self.packer);
        let (piece, packer) =
            app.workers.in_background(move || (packer.add(&name, seconds, &file), packer)).await?;
        Ok((piece?, Some(Self { packer, ..self })))
    }
}

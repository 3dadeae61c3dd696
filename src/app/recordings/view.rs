//! Showing an upload's report, and removing its games.

use std::collections::HashMap;

use super::report::{FileRefusal, MAX_GAMES_LISTED, UploadLog};
use super::service::Recordings;
use crate::app::{Error, Result};
use crate::model::{GameResult, KeptGame, PlayerId, RowId, Token};

/// An upload's current progress and results, as shown to its player.
#[derive(Debug)]
pub struct UploadView {
    pub id: Token,
    /// The import's progress in percent, or `None` once it has finished.
    pub percent_read: Option<u8>,
    /// Whether an upload's per-file results have been evicted from memory, so that only the games it added are known.
    pub is_forgotten: bool,
    /// How many of the games that the upload added still exist.
    pub added: usize,
    pub known: usize,
    pub refused: usize,
    /// Each file's name and outcome, with refused files first.
    pub files: Vec<(Option<String>, FileView)>,
}

#[derive(Debug)]
pub enum FileView {
    Added(GameResult),
    /// The uploaded file holds a game that the player already had, so nothing was added.
    Known(GameResult),
    /// The file's game has been deleted since the upload.
    Removed,
    Refused(FileRefusal),
}

impl Recordings {
    /// Returns an upload's progress and results, or `None` if the viewer has no such upload.
    pub async fn upload(&self, viewer: Option<PlayerId>, id: Token) -> Result<Option<UploadView>> {
        // Check that the player exists: the operator can delete one from the command line, in another process.
        let viewer = self.player_store.profile(viewer).await?.and(viewer);
        let report = self.reports.get(viewer, id).map(|report| report.borrow().clone());
        let stored = self.store.games_of_upload(viewer, id).await?;
        if report.is_none() && stored.is_empty() {
            return Ok(None);
        }
        let is_forgotten = report.is_none();
        let UploadLog { mut rows, known, refused, running, percent_read, .. } =
            report.unwrap_or_default();
        if running > 0 {
            rows.clear();
        }

        let unnamed =
            if is_forgotten { &stored[..stored.len().min(MAX_GAMES_LISTED)] } else { &[] };
        let named = rows.iter().filter_map(|(_, outcome)| Some(outcome.as_ref().ok()?.row_id));
        let games = self
            .store
            .results_of(&named.chain(unnamed.iter().copied()).collect::<Vec<_>>())
            .await?;
        let by_row: HashMap<i64, GameResult> =
            games.iter().map(|game| (game.row_id.0, *game)).collect();
        let view_of = |row_id: RowId, is_new| match by_row.get(&row_id.0) {
            Some(&game) if is_new => FileView::Added(game),
            Some(&game) => FileView::Known(game),
            None => FileView::Removed,
        };

        rows.sort_by_key(|(_, outcome)| outcome.is_ok());
        let files = rows.into_iter().map(|(name, outcome)| match outcome {
            Ok(KeptGame { row_id, is_new, .. }) => (Some(name), view_of(row_id, is_new)),
            Err(refusal) => (Some(name), FileView::Refused(refusal)),
        });
        let files = files.chain(unnamed.iter().map(|&game| (None, view_of(game, true)))).collect();
        let percent_read = (running > 0).then_some(percent_read);
        Ok(Some(UploadView {
            id,
            percent_read,
            is_forgotten,
            added: stored.len(),
            known,
            refused,
            files,
        }))
    }

    /// Deletes the games that an upload added. Games that the player already had before the upload are kept.
    pub async fn remove_upload(&self, player: PlayerId, id: Token) -> Result<()> {
        if self.reports.get(Some(player), id).is_some_and(|report| report.borrow().running > 0) {
            return Err(Error::UploadIsRunning);
        }
        let games = self.store.games_of_upload(Some(player), id).await?;
        if !games.is_empty() {
            self.store.remove_recordings(player, &games).await?;
        }
        self.reports.forget(|upload, report| upload == id && report.owner == Some(player));
        Ok(())
    }
}

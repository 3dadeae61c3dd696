//! The [`Recordings`] service, and what it does with one recording at a time.

use std::sync::Arc;

use super::report::UploadReports;
use crate::app::games::{FinishedGame, Games};
use crate::app::workers::Workers;
use crate::app::{Clock, Error, Result, new_token};
use crate::engine::recording::{Original, Rules, Transcript, Unfit, transcribe, write_evf};
use crate::engine::rules::ClickCount;
use crate::model::{Ending, GameResult, KeptGame, NewRecording, Origin, PlayerId, Reason, Token};
use crate::store::{GameStore, PlayerStore};

/// Imports games from other programs, and exports games as files.
#[derive(Clone)]
pub struct Recordings {
    pub store: GameStore,
    pub(in crate::app) player_store: PlayerStore,
    pub(in crate::app) clock: Clock,
    pub(in crate::app) games: Arc<Games>,
    pub(in crate::app) workers: Arc<Workers>,
    pub(in crate::app) reports: Arc<UploadReports>,
}

impl Recordings {
    /// Parses a file as a recording, on a background thread. The inner error says why the file is not a usable game.
    pub async fn read_recording(
        &self,
        file: Vec<u8>,
    ) -> Result<std::result::Result<NewRecording, Unfit>> {
        let clock = self.clock.clone();
        self.workers
            .in_background(move || {
                let (transcript, end, date) = transcribe(&file)?;
                let ended_at = date
                    .and_then(|date| clock.place(date))
                    .map(|start| start.plus(transcript.time));
                let at = ended_at.unwrap_or(clock.now());
                Ok(NewRecording::new(transcript, &end, (at, clock.day_of(at)), ended_at.is_some()))
            })
            .await
    }

    /// Caches a recording without storing it, and returns an id under which it can be reviewed. It has no owner yet.
    pub fn preview(&self, recording: NewRecording) -> Token {
        let id = new_token();
        self.games.previews.0.insert(id, Arc::new(recording));
        id
    }

    pub fn is_preview(&self, id: Token) -> bool {
        self.games.previews.0.contains_key(&id)
    }

    /// If `id` is an unsaved recording of a game that the viewer already has, returns the id of their stored copy.
    pub async fn own_copy_of_preview(
        &self,
        viewer: Option<PlayerId>,
        id: Token,
    ) -> Result<Option<Token>> {
        let Some((player, preview)) = viewer.zip(self.games.previews.0.get(&id)) else {
            return Ok(None);
        };
        Ok(self.store.find_recording(player, &preview).await?.map(|game| game.id))
    }

    /// Adds the previewed recording `id`, which has not been saved yet, to the player's games.
    pub async fn keep_preview(&self, player: PlayerId, id: Token) -> Result<KeptGame> {
        let preview = self.games.previews.0.get(&id).ok_or(Error::PreviewGone)?;
        let (upload, recordings) = ((player, new_token()), [(new_token(), &*preview)]);
        let outcomes = self.store.add_recordings(upload, &recordings, self.clock.now()).await?;
        Ok(outcomes.into_iter().next().ok_or(Error::PreviewGone)??)
    }

    /// Deletes one of the player's recordings. A missing one is not an error, since the form may be sent twice.
    pub async fn remove_recording(&self, player: PlayerId, id: Token) -> Result<()> {
        let Some(game) = self.store.load_game(id).await?.map(|saved| saved.record) else {
            return Ok(());
        };
        if game.owner != player || game.origin != Origin::Recorded {
            return Err(Error::NotOwnRecording);
        }
        self.store.remove_recordings(player, &[game.row_id]).await?;
        Ok(())
    }

    /// Exports a finished game as a replay file in the EVF format.
    pub async fn replay_file(&self, viewer: Option<PlayerId>, id: Token) -> Result<Vec<u8>> {
        let FinishedGame { saved, fixed, result } =
            self.games.finished(viewer, id).await?.with_log()?;
        self.workers
            .in_background(move || {
                let is_dated = saved.recorded.as_ref().is_none_or(|recorded| recorded.is_dated);
                let played_here = || Original {
                    rules: rules_of(&result),
                    clicks: ClickCount::of(&fixed.layout, fixed.first, &saved.log).clicks,
                    pointer: Vec::new(),
                };
                let original =
                    saved.recorded.map_or_else(played_here, |recorded| recorded.original);
                let (layout, first, time) = (fixed.layout, fixed.first, result.finish.time());
                let transcript = Transcript {
                    layout,
                    variant: result.kind.variant,
                    first,
                    log: saved.log,
                    time,
                    original,
                };
                write_evf(&transcript, is_dated.then_some(result.finish.finished_at.0))
            })
            .await
    }
}

/// Returns how an exported replay file labels a game: as standard play, or as helped, unranked and so on.
fn rules_of(game: &GameResult) -> Rules {
    match game.finish.eligibility.unranked {
        Some(Reason::Repeated | Reason::Imported) => Rules::KnownBoard,
        Some(Reason::Helped) => Rules::Helped,
        _ if game.finish.is_cut_off() => Rules::CutOff,
        _ if game.finish.ending == Ending::Won && !game.finish.eligibility.for_personal_best => {
            Rules::Unranked
        }
        _ => Rules::Standard,
    }
}

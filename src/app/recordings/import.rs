//! The job that imports an upload's games. Its report accounts for every file, as stored or refused with a reason.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::reader::{self, FoundFile, ReaderEvent};
use super::report::{FileRefusal, SharedReport};
use super::service::Recordings;
use super::spool::Spool;
use crate::app::{Error, Result, new_token};
use crate::model::{KeptGame, NewRecording, PlayerId, Token};

/// How long a request waits for its import job. After that, the response shows the import as in progress.
const REQUEST_WAIT: Duration = Duration::from_secs(15);
/// The most files stored in one transaction. It is small, so that moves do not wait long for the write connection.
const FILES_PER_BATCH: usize = 16;
const BYTES_PER_BATCH: usize = 1 << 20;
/// How many times an import tries to store uploaded games while the database is locked or the disk is full.
const ATTEMPTS: u32 = 4;
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// The bytes added to each file's size when it is charged to the upload quota, to cover its database rows.
const BYTES_PER_GAME: usize = 4096;

/// Identifies one request of an upload. The client splits a large upload into several, and may resend any.
#[derive(Clone, Copy, Debug)]
pub struct UploadPart {
    pub upload: Token,
    pub number: u32,
}

impl Recordings {
    /// Starts importing the uploaded files in the background, and waits up to `REQUEST_WAIT` for that to finish. A
    /// request that was already received is not imported again. `player` may be `None` only if no file holds a game.
    pub async fn import_upload(&self, player: Option<PlayerId>, part: UploadPart, spool: Spool) {
        let report = self.reports.get_or_begin(player, part.upload);
        let is_new = report.send_if_modified(|report| {
            let is_new = report.parts.insert(part.number);
            report.running += usize::from(is_new);
            is_new
        });
        let mut changes = report.subscribe();
        if is_new {
            let job = Import {
                service: self.clone(),
                player,
                upload: part.upload,
                report,
                batch: Vec::new(),
            };
            tokio::spawn(job.run(spool));
        }
        timeout(REQUEST_WAIT, changes.wait_for(|report| report.running == 0)).await.ok();
    }
}

struct Import {
    service: Recordings,
    player: Option<PlayerId>,
    upload: Token,
    report: SharedReport,
    /// Uploaded files that await storing: each one's name, with its parsed game or the reason that it was refused.
    batch: Vec<(String, std::result::Result<NewRecording, FileRefusal>)>,
}

impl Import {
    async fn run(mut self, spool: Spool) {
        let service = self.service.clone();
        let mut turns = Vec::new();
        for limits in service.workers.upload_limits() {
            turns.extend(limits.imports.acquire().await);
        }
        let names: Vec<String> = spool.files.iter().map(|file| file.name.clone()).collect();
        let (mut files, mut files_done) = (reader::read(spool), 0);
        let outcome = loop {
            let found = match files.recv().await {
                Some(ReaderEvent::FoundFile(found)) => found,
                Some(ReaderEvent::Finished) => {
                    files_done = names.len();
                    break self.store_batch().await;
                }
                // The channel closes without `Finished` only if the reader thread panicked.
                None => break self.store_batch().await.and(Err(Arc::new(Error::Panicked))),
            };
            files_done = found.files_done;
            if let Err(error) = self.take(found).await {
                break self.store_batch().await.and(Err(error));
            }
        };
        if let Err(error) = outcome {
            tracing::warn!(%error, "an upload was not finished");
            let unread = names.into_iter().skip(files_done);
            self.report.send_modify(|report| {
                for name in unread {
                    report.push((name, Err(FileRefusal::Failed(Arc::clone(&error)))));
                }
            });
        }
    }

    /// Parses one uploaded file, and stores the games parsed so far once there are enough. An error ends the import.
    async fn take(&mut self, found: FoundFile) -> std::result::Result<(), Arc<Error>> {
        let FoundFile { name, contents, unpacked, percent_read, .. } = found;
        let recording = self.read(contents, unpacked).await.map_err(Arc::new);
        let failure = recording.as_ref().err().cloned();
        self.batch.push((name, recording.unwrap_or_else(|error| Err(FileRefusal::Failed(error)))));
        failure.map_or(Ok(()), Err)?;

        let bytes: usize =
            self.batch.iter().flat_map(|(_, recording)| recording).map(NewRecording::bytes).sum();
        if self.batch.len() >= FILES_PER_BATCH || bytes >= BYTES_PER_BATCH {
            self.report.send_modify(|report| report.percent_read = percent_read);
            self.store_batch().await?;
        }
        Ok(())
    }

    async fn read(
        &self,
        contents: std::result::Result<Vec<u8>, FileRefusal>,
        unpacked: u64,
    ) -> Result<std::result::Result<NewRecording, FileRefusal>> {
        let size =
            contents.as_ref().map_or(0, Vec::len).max(unpacked.try_into().unwrap_or(usize::MAX));
        self.service.workers.charge_upload(size + BYTES_PER_GAME)?;
        Ok(match contents {
            Ok(bytes) => self.service.read_recording(bytes).await?.map_err(FileRefusal::Unfit),
            Err(refusal) => Err(refusal),
        })
    }

    /// Stores the uploaded games parsed so far, and adds each file's outcome to the upload's report, even on failure.
    async fn store_batch(&mut self) -> std::result::Result<(), Arc<Error>> {
        let batch = std::mem::take(&mut self.batch);
        let recordings: Vec<_> = batch
            .iter()
            .flat_map(|(_, recording)| recording)
            .map(|new| (new_token(), new))
            .collect();
        let (outcomes, failure) = match self.store(&recordings).await {
            Ok(outcomes) => (outcomes, None),
            Err(error) => (Vec::new(), Some(Arc::new(error))),
        };
        let mut outcomes = outcomes.into_iter().map(|outcome| outcome.map_err(Arc::new));
        let mut next = || {
            outcomes
                .next()
                .unwrap_or_else(|| Err(failure.clone().unwrap_or(Arc::new(Error::Panicked))))
        };
        self.report.send_modify(|report| {
            for (name, recording) in batch {
                report.push((name, recording.and_then(|_| next().map_err(FileRefusal::Failed))));
            }
        });
        failure.map_or(Ok(()), Err)
    }

    async fn store(&self, recordings: &[(Token, &NewRecording)]) -> Result<Vec<Result<KeptGame>>> {
        if recordings.is_empty() {
            return Ok(Vec::new());
        }
        let (upload, mut attempt) = ((self.player.ok_or(Error::NoSuchGame)?, self.upload), 1);
        loop {
            match self
                .service
                .store
                .add_recordings(upload, recordings, self.service.clock.now())
                .await
            {
                Err(error) if error.is_outage() && attempt < ATTEMPTS => sleep(RETRY_AFTER).await,
                outcomes => return Ok(outcomes?.into_iter().map(|kept| Ok(kept?)).collect()),
            }
            attempt += 1;
        }
    }
}

/// Marks an upload's import job as finished however it ends, so that the upload is not shown as running for ever.
impl Drop for Import {
    fn drop(&mut self) {
        self.report
            .send_modify(|report| (report.running, report.percent_read) = (report.running - 1, 0));
    }
}

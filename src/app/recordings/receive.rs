//! Writing an upload to temporary storage as it arrives, within its limits.

use std::io::{self, SeekFrom};
use std::ops::Range;
use std::sync::Arc;

use tokio::fs::File;
use tokio::io::{AsyncSeekExt, AsyncWriteExt};
use tokio::sync::OwnedSemaphorePermit;

use super::report::FileRefusal;
use super::service::Recordings;
use super::spool::{Spool, SpooledFile};
use crate::app::workers::BLOCK_BYTES;
use crate::app::{Error, Result};
use crate::archive::{HEAD_BYTES, is_archive};
use crate::engine::recording::MAX_RECORDING_BYTES;
use crate::store;

/// The size limit of one upload. It fits the exported archive of a player who has used all their storage.
pub const MAX_UPLOAD_BYTES: u64 = 256 << 20;
/// The most files in one upload. An archive counts as one file, whatever it holds.
const MAX_FILES: usize = 2000;
const MAX_NAME_CHARACTERS: usize = 255;
/// An upload of up to this size skips the check for free disk space, so that one recording can still be viewed, without
/// being saved, on a nearly full site.
const SMALL_UPLOAD_BYTES: u64 = 8 << 20;

pub struct SpoolWriter {
    service: Recordings,
    file: File,
    files: Vec<SpooledFile>,
    /// The first bytes of the file being received, which tell whether it is an archive.
    head: Vec<u8>,
    /// How many bytes of an upload have been written to its temporary file.
    length: u64,
    blocks_held: u64,
    held: Vec<OwnedSemaphorePermit>,
}

impl SpoolWriter {
    /// Opens a temporary file for an upload. Waits while the client or the site is at its limit of concurrent uploads.
    pub async fn open(service: &Recordings) -> Result<Self> {
        let mut held = Vec::new();
        for limits in service.workers.upload_limits() {
            held.extend(Arc::clone(&limits.places).acquire_owned().await);
        }
        let file = File::from_std(service.store.temporary_file()?);
        Ok(Self {
            service: service.clone(),
            file,
            files: Vec::new(),
            head: Vec::new(),
            length: 0,
            blocks_held: 0,
            held,
        })
    }

    /// Starts receiving an upload's next file. The first file over the limit on their number is reported as refused,
    /// and later ones are ignored.
    pub fn begin_file(&mut self, name: &str) -> Result<()> {
        let bytes = match self.files.len() {
            ..MAX_FILES => Ok(self.length..self.length),
            MAX_FILES => Err(FileRefusal::TooManyFiles { limit: MAX_FILES }),
            _ => return Ok(()),
        };
        self.head.clear();
        self.files
            .push(SpooledFile { name: name.chars().take(MAX_NAME_CHARACTERS).collect(), bytes });
        self.reserve_blocks()
    }

    /// Appends bytes to the file being uploaded. They are dropped if the file was refused, or if it is not an archive
    /// and is already too large to be a game recording.
    pub async fn write(&mut self, piece: &[u8]) -> Result<()> {
        let Some(SpooledFile { bytes: Ok(range), .. }) = self.files.last_mut() else {
            return Ok(());
        };
        self.head.extend(piece.iter().take(HEAD_BYTES - self.head.len()));
        // Keeping one byte past the size limit is enough to refuse a large file, such as a video, later.
        let is_too_large =
            range.end - range.start > MAX_RECORDING_BYTES as u64 && !is_archive(&self.head);
        if is_too_large {
            return Ok(());
        }
        range.end += piece.len() as u64;
        self.length = range.end;
        if self.length > MAX_UPLOAD_BYTES {
            return self.refuse_as_too_large().await;
        }
        self.reserve_blocks()?;
        self.file.write_all(piece).await.map_err(disk_fault)
    }

    /// Marks the file being received as too large for the upload, and frees its space for the files after it.
    pub async fn refuse_as_too_large(&mut self) -> Result<()> {
        if let Some(file) = self.files.last_mut()
            && let Ok(range) = &file.bytes
        {
            self.length = range.start;
            file.bytes = Err(FileRefusal::TooLarge { limit_bytes: MAX_UPLOAD_BYTES });
            self.file.seek(SeekFrom::Start(self.length)).await.map_err(disk_fault)?;
        }
        Ok(())
    }

    pub async fn finish(mut self) -> Result<Spool> {
        self.file.flush().await.map_err(disk_fault)?;
        // A form on which no file was chosen sends an empty file with no name.
        self.files.retain(|file| {
            !(file.name.is_empty() && file.bytes.as_ref().is_ok_and(Range::is_empty))
        });
        Ok(Spool { file: self.file.into_std().await, files: self.files, _held: self.held })
    }

    fn reserve_blocks(&mut self) -> Result<()> {
        let needed = self.length / BLOCK_BYTES + self.files.len() as u64;
        let Ok(more @ 1..) = u32::try_from(needed.saturating_sub(self.blocks_held)) else {
            return Ok(());
        };
        if self.length > SMALL_UPLOAD_BYTES {
            self.service.store.refuse_if_disk_is_low()?;
        }
        for limits in self.service.workers.upload_limits() {
            self.held.push(
                Arc::clone(&limits.blocks).try_acquire_many_owned(more).map_err(|_| Error::Busy)?,
            );
        }
        self.blocks_held = needed;
        Ok(())
    }
}

fn disk_fault(error: io::Error) -> Error {
    store::Error::Io(error).into()
}

//! The files of one upload, end to end in a temporary file.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use tokio::sync::OwnedSemaphorePermit;

use super::report::FileRefusal;
use crate::archive::is_archive;
use crate::engine::recording::{MAX_RECORDING_BYTES, resembles_any};

/// The files of one upload, held in one temporary file. Reads block, and only one thread may read at a time.
pub struct Spool {
    pub(super) file: File,
    pub files: Vec<SpooledFile>,
    /// Semaphore permits that reserve an upload's disk space and count it as in progress, until they are dropped.
    pub(super) _held: Vec<OwnedSemaphorePermit>,
}

pub struct SpooledFile {
    pub name: String,
    /// The range of the file's bytes in the temporary file, or why the file was refused.
    pub bytes: Result<Range<u64>, FileRefusal>,
}

impl Spool {
    pub(super) fn window(&self, range: &Range<u64>) -> impl Read + Seek {
        Window { file: &self.file, range: range.clone(), at: range.start }
    }

    /// Returns an uploaded file's bytes, cut off one byte past the size limit of a game recording. Empty if refused.
    pub fn read(&self, file: &SpooledFile) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        if let Ok(range) = &file.bytes {
            self.window(range).take(MAX_RECORDING_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        }
        Ok(bytes)
    }

    /// Whether any file looks like a recording or an archive.
    pub fn may_hold_games(&self) -> bool {
        let mut contents = self.files.iter().filter_map(|file| self.read(file).ok());
        contents.any(|bytes| resembles_any(&bytes) || is_archive(&bytes))
    }

    /// Returns how far into the upload's temporary file reading has got, from 0 to 100 percent.
    pub(super) fn percent_read(&self) -> u8 {
        let end =
            self.files.iter().filter_map(|file| Some(file.bytes.as_ref().ok()?.end)).next_back();
        let at = (&self.file).stream_position().unwrap_or(0);
        (100 * at / end.unwrap_or(0).max(1)).min(100).try_into().unwrap_or(100)
    }
}

/// A range of a file, read as if it were a file of its own.
struct Window<'a> {
    file: &'a File,
    range: Range<u64>,
    at: u64,
}

impl Read for Window<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file.seek(SeekFrom::Start(self.at))?;
        let count = self.file.take(self.range.end.saturating_sub(self.at)).read(buffer)?;
        self.at += count as u64;
        Ok(count)
    }
}

impl Seek for Window<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(offset) => self.range.start.checked_add(offset),
            SeekFrom::End(offset) => self.range.end.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.at.checked_add_signed(offset),
        };
        self.at = at.filter(|&at| at >= self.range.start).ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.at - self.range.start)
    }
}

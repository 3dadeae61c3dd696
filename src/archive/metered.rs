//! A limit on how much a library may read.
//!
//! The ZIP and tar readers keep an archive's directory and its long names in memory, however large those
//! claim to be. Limiting what they read limits what they hold.

use std::cell::Cell;
use std::io::{self, Read, Seek, SeekFrom};

/// A reader that fails past a byte limit. `left` is how many more bytes it may read, and can be changed at any time.
pub struct Metered<'a, R> {
    pub inner: R,
    pub left: &'a Cell<u64>,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left.get() == 0 {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        let count = self.inner.by_ref().take(self.left.get()).read(buffer)?;
        self.left.set(self.left.get() - count as u64);
        Ok(count)
    }
}

impl<R: Seek> Seek for Metered<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.inner.seek(to)
    }
}

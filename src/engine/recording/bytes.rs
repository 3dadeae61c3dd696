//! A cursor for parsing a binary file from front to back. Numbers are big-endian.

use super::error::{Cause, Result};

pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: impl Into<usize>) -> Result<&'a [u8]> {
        self.0.split_off(..count.into()).ok_or(Cause::CutShort)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (first, rest) = self.0.split_first_chunk().ok_or(Cause::CutShort)?;
        self.0 = rest;
        Ok(*first)
    }

    pub fn skip(&mut self, count: usize) -> Result<()> {
        self.take(count).map(drop)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Reads `count` pairs of bytes, each the coordinates of one square, such as a mine.
    pub fn pairs(&mut self, count: u16) -> Result<impl Iterator<Item = [usize; 2]> + use<'a>> {
        let (pairs, _) = self.take(2 * usize::from(count))?.as_chunks();
        Ok(pairs.iter().map(|pair: &[u8; 2]| pair.map(usize::from)))
    }

    /// Reads a NUL-terminated string, and returns it without the NUL.
    pub fn text(&mut self) -> Result<&'a [u8]> {
        let text = self.take(self.0.iter().position(|&byte| byte == 0).ok_or(Cause::CutShort)?);
        self.skip(1).and(text)
    }

    pub fn skip_texts(&mut self, count: usize) -> Result<()> {
        (0..count).try_for_each(|_| self.text().map(drop))
    }
}

//! Detects a file's archive format from its first bytes.

use crate::engine::recording;

/// The number of bytes at the start of a file that are enough to detect its archive format.
pub const HEAD_BYTES: usize = 1024;

pub(super) const GZIP_MARK: [u8; 2] = [0x1f, 0x8b];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Zip,
    Tar,
    Gzip,
    /// An `.evfs` file: a set of recorded games from the desktop program Metasweeper.
    Set,
    Unsupported(&'static str),
}

impl Format {
    /// Detects the archive format from `head`, the first bytes of a file. Returns `None` if the file is not an archive.
    pub fn of(head: &[u8]) -> Option<Self> {
        Some(match head {
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Self::Zip,
            _ if head.starts_with(&GZIP_MARK) => Self::Gzip,
            _ if head.starts_with(b"Rar!\x1a\x07") => Self::Unsupported("RAR"),
            _ if head.starts_with(b"7z\xbc\xaf\x27\x1c") => Self::Unsupported("7z"),
            _ if head.get(257..262) == Some(b"ustar") => Self::Tar,
            _ if recording::is_set(head) => Self::Set,
            _ => return None,
        })
    }
}

/// Whether a file that begins with `head` is an archive that we can read.
pub fn is_archive(head: &[u8]) -> bool {
    !matches!(Format::of(head), None | Some(Format::Unsupported(_)))
}

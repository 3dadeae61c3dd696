//! What comes out of an archive.

/// A file that is not itself an archive, or an archive that could not be read.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// The path inside its archive, or else the file's own name.
    pub name: String,
    /// A file that is too large to be a recording is cut off one byte past that size.
    pub contents: Result<Vec<u8>, Fault>,
    /// Whether the file was inside an archive.
    pub is_inner: bool,
}

/// Why an archive, or a file in one, could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A checksum is wrong, or the file is cut short. Nothing of it was used.
    Damaged,
    /// The archive was read up to some damage, and no further.
    BreaksOff,
    Empty,
    /// It is a RAR or 7z archive, as named here.
    Unsupported(&'static str),
    /// It has a password, or is compressed by a method other than deflate.
    Locked,
    /// It is an archive inside another, and too large or too deep to open there.
    Nested,
    /// The limit on files or on unpacked bytes was reached.
    TooMuch,
}

//! Extracts the files in an archive. Each is verified against its checksum, if the format has one, before it is used.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::ops::ControlFlow;

use flate2::bufread::{GzDecoder, MultiGzDecoder};
use zip::ZipArchive;
use zip::result::ZipError;

use super::format::{Format, GZIP_MARK, HEAD_BYTES, is_archive};
use super::metered::Metered;
use crate::engine::recording::MAX_RECORDING_BYTES;

/// The most bytes that one [`Unpacker`] extracts in total.
pub const MAX_UNPACKED_BYTES: u64 = 1 << 30;
pub const MAX_ENTRIES: u32 = 30_000;
/// The size limits, in bytes, for an archive nested one and two levels deep in others. Each is extracted into memory.
const MAX_NESTED_BYTES: [usize; 2] = [16 << 20, MAX_RECORDING_BYTES];
/// The size limit for a ZIP's central directory, enough for [`MAX_ENTRIES`] files. A nested ZIP gets a quarter of it.
const MAX_DIRECTORY_BYTES: u64 = 4 << 20;
/// The size limit for one file's headers and leading padding in a tar archive, or for its name in an `.evfs` archive.
const MAX_HEADER_BYTES: u64 = 1 << 20;

trait Seekable: BufRead + Seek {}
impl<T: BufRead + Seek> Seekable for T {}

/// Why reading an archive ended early.
enum Stop {
    Fault(Fault),
    Cancelled,
}

type Unpacked<T = ()> = Result<T, Stop>;

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

/// Treats an I/O error as damage partway through the archive. The files read before the error are still valid.
impl From<io::Error> for Stop {
    fn from(_: io::Error) -> Self {
        Fault::BreaksOff.into()
    }
}

/// Extracts archives. It calls `receive` with each file and the number of bytes unpacked since the previous call.
pub struct Unpacker<F> {
    receive: F,
    unpacked: u64,
    /// How many bytes have been decompressed so far to verify gzip checksums, which is a pass before extraction.
    checked: u64,
    /// How many unpacked bytes the caller has been told of so far, so that each callback reports only the new ones.
    reported: u64,
    /// The number of archive entries seen so far, including hidden files and directories.
    entries: u32,
    handed_on: u32,
    /// How many archives enclose the file that is being read.
    depth: usize,
}

impl<F: FnMut(Entry, u64) -> ControlFlow<()>> Unpacker<F> {
    pub fn new(receive: F) -> Self {
        Self { receive, unpacked: 0, checked: 0, reported: 0, entries: 0, handed_on: 0, depth: 0 }
    }

    /// Passes each file in the archive `file` to the callback, or `file` itself if it is not an archive. The callback
    /// always gets at least one entry, which may be an error. Returns `Break` if the callback does.
    pub fn unpack(&mut self, name: &str, file: impl Read + Seek) -> ControlFlow<()> {
        match self.open(name, &mut BufReader::new(file)) {
            Ok(()) => ControlFlow::Continue(()),
            Err(Stop::Cancelled) => ControlFlow::Break(()),
            Err(Stop::Fault(fault)) => self.offer(name, Err(fault)),
        }
    }

    fn open(&mut self, name: &str, file: &mut dyn Seekable) -> Unpacked {
        let head = read_up_to(file, HEAD_BYTES).map_err(|_| Fault::Damaged)?;
        file.rewind()?;
        let Some(format) = Format::of(&head) else {
            return self.hand_on(name, Ok(read_up_to(file, MAX_RECORDING_BYTES + 1)?));
        };
        let before = self.handed_on;
        self.depth += 1;
        let outcome = match format {
            Format::Zip => self.read_zip(file),
            Format::Tar => self.read_tar(file),
            Format::Gzip => self.read_gzip(name, file),
            Format::Set => self.read_set(file),
            Format::Unsupported(format) => Err(Fault::Unsupported(format).into()),
        };
        self.depth -= 1;
        match outcome {
            Ok(()) if self.handed_on == before => Err(Fault::Empty.into()),
            Err(Stop::Fault(Fault::BreaksOff)) if self.handed_on == before => {
                Err(Fault::Damaged.into())
            }
            outcome => outcome,
        }
    }

    fn read_zip(&mut self, file: &mut dyn Seekable) -> Unpacked {
        let left = &Cell::new(MAX_DIRECTORY_BYTES / if self.depth == 1 { 1 } else { 4 });
        // The directory is at the end, so an archive that is cut short has none.
        let mut zip = ZipArchive::new(Metered { inner: file, left }).map_err(|_| Fault::Damaged)?;
        left.set(2 * MAX_UNPACKED_BYTES);
        for index in 0..zip.len() {
            let name =
                zip.name_for_index(index).and_then(Result::ok).unwrap_or_default().into_owned();
            match zip.by_index(index) {
                Ok(entry) if !entry.is_file() => self.count_entry(0)?,
                Ok(mut entry) => {
                    let size = entry.size();
                    match self.read_member(&name, size, &mut entry) {
                        // Each file of a ZIP stands alone, so the others can still be read.
                        Err(Stop::Fault(Fault::BreaksOff)) => {
                            self.hand_on(&name, Err(Fault::Damaged))?;
                        }
                        outcome => outcome?,
                    }
                }
                Err(error) => {
                    self.count_entry(0)?;
                    let is_damaged = matches!(error, ZipError::Io(_) | ZipError::InvalidArchive(_));
                    self.hand_on(
                        &name,
                        Err(if is_damaged { Fault::Damaged } else { Fault::Locked }),
                    )?;
                }
            }
        }
        Ok(())
    }

    fn read_tar(&mut self, file: &mut dyn Read) -> Unpacked {
        let left = &Cell::new(MAX_HEADER_BYTES);
        let mut tar = tar::Archive::new(Metered { inner: file, left });
        // Archives that were joined end to end have zeros between them.
        tar.set_ignore_zeros(true);
        for entry in tar.entries()? {
            let mut entry = entry?;
            let (name, size) =
                (String::from_utf8_lossy(&entry.path_bytes()).into_owned(), entry.size());
            left.set(size.saturating_add(MAX_HEADER_BYTES));
            if entry.header().entry_type().is_file() {
                self.read_member(&name, size, &mut entry)?;
            } else {
                self.count_entry(size)?;
            }
            io::copy(&mut entry, &mut io::sink())?;
            left.set(MAX_HEADER_BYTES);
        }
        Ok(())
    }

    /// Extracts a gzip file. Its checksum comes last, so it is decompressed twice: to verify it, then to use it.
    fn read_gzip(&mut self, name: &str, file: &mut dyn Seekable) -> Unpacked {
        let left = Cell::new(MAX_UNPACKED_BYTES - self.checked + 1);
        let (is_sound, before) = (check_gzip(file, &left).unwrap_or(false), self.checked);
        self.checked = MAX_UNPACKED_BYTES - left.get().saturating_sub(1);
        if !is_sound {
            return Err(if left.get() == 0 { Fault::TooMuch } else { Fault::Damaged }.into());
        }

        let size = self.checked - before;
        file.rewind()?;
        let mut plain = MultiGzDecoder::new(file).take(size);
        let head = read_up_to(&mut plain, HEAD_BYTES)?;
        let (format, is_blank) = (Format::of(&head), head.iter().all(|&byte| byte == 0));
        let mut plain = Cursor::new(head).chain(plain);
        match format {
            Some(Format::Tar) => self.read_tar(&mut plain),
            Some(Format::Set) => self.read_set(&mut BufReader::new(plain)),
            // A tar with no files is all zeros.
            None if is_blank => Ok(()),
            _ => self.read_member(name, size, &mut plain),
        }
    }

    fn read_set(&mut self, file: &mut dyn BufRead) -> Unpacked {
        let [_version, checksum_length @ ..] = read_array::<3>(file)?;
        while !file.fill_buf()?.is_empty() {
            let mut name = Vec::new();
            Read::take(&mut *file, MAX_HEADER_BYTES).read_until(0, &mut name)?;
            name.pop();
            let size = u32::from_be_bytes(read_array(file)?).into();
            let mut game = Read::take(&mut *file, size);
            self.read_member(&String::from_utf8_lossy(&name), size, &mut game)?;
            io::copy(&mut game, &mut io::sink())?;
            // Skip the game's checksum, which only Metasweeper can verify.
            read_up_to(file, u16::from_be_bytes(checksum_length).into())?;
        }
        Ok(())
    }

    /// Extracts one archive member whose declared length is `size`. If it is itself an archive, extracts its files.
    fn read_member(&mut self, name: &str, size: u64, member: &mut dyn Read) -> Unpacked {
        self.count_entry(size)?;
        if is_hidden(name) {
            return Ok(());
        }
        let mut bytes = read_up_to(member, HEAD_BYTES)?;
        let is_nested = is_archive(&bytes);
        let limit = match MAX_NESTED_BYTES.get(self.depth - 1) {
            Some(&limit) if is_nested && size <= limit as u64 => limit,
            _ if is_nested => return self.hand_on(name, Err(Fault::Nested)),
            _ => MAX_RECORDING_BYTES,
        };
        // Asking for a byte more than there should be reaches the end, where a ZIP checks its checksum.
        let wanted = size.min(limit as u64) + 1;
        member.take(wanted.saturating_sub(bytes.len() as u64)).read_to_end(&mut bytes)?;
        if bytes.len() as u64 != size.min(wanted) {
            return Err(Fault::BreaksOff.into());
        }
        match self.open(name, &mut Cursor::new(bytes)) {
            Err(Stop::Fault(fault)) if fault != Fault::TooMuch => self.hand_on(name, Err(fault)),
            outcome => outcome,
        }
    }

    fn count_entry(&mut self, size: u64) -> Unpacked {
        let unpacked = self.unpacked.saturating_add(size);
        if self.entries == MAX_ENTRIES || unpacked > MAX_UNPACKED_BYTES {
            return Err(Fault::TooMuch.into());
        }
        (self.entries, self.unpacked) = (self.entries + 1, unpacked);
        Ok(())
    }

    fn hand_on(&mut self, name: &str, contents: Result<Vec<u8>, Fault>) -> Unpacked {
        self.offer(name, contents).continue_value().ok_or(Stop::Cancelled)
    }

    fn offer(&mut self, name: &str, contents: Result<Vec<u8>, Fault>) -> ControlFlow<()> {
        let name = name.strip_prefix("./").unwrap_or(name).to_owned();
        let total = self.unpacked.max(self.checked);
        let newly_unpacked = total - std::mem::replace(&mut self.reported, total);
        self.handed_on += 1;
        (self.receive)(Entry { name, contents, is_inner: self.depth > 0 }, newly_unpacked)
    }
}

/// Returns whether a gzip file is intact, verifying each member's checksum and decompressing at most `left` bytes.
fn check_gzip(file: &mut dyn BufRead, left: &Cell<u64>) -> io::Result<bool> {
    while file.fill_buf()?.first() == GZIP_MARK.first() {
        io::copy(&mut Metered { inner: GzDecoder::new(&mut *file), left }, &mut io::sink())?;
    }
    // macOS's `tar` pads its output with zeros. Any other trailing byte means a damaged member.
    Ok(Read::bytes(file).all(|byte| matches!(byte, Ok(0))))
}

/// Whether the file name in `path` starts with a dot, like the `.DS_Store` and `._game.avf` that file managers leave.
fn is_hidden(path: &str) -> bool {
    path.rsplit(['/', '\\']).next().is_some_and(|name| name.starts_with('.'))
}

fn read_up_to(file: &mut dyn Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_array<const N: usize>(file: &mut dyn Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// One result of unpacking an upload: an ordinary file, or a file or archive that could not be read.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// The file's path inside its archive, or its own name if it was not in an archive.
    pub name: String,
    /// The file's bytes, or why it is unreadable. An oversized file is truncated to `MAX_RECORDING_BYTES + 1` bytes.
    pub contents: Result<Vec<u8>, Fault>,
    /// Whether this file was extracted from an archive, as opposed to being uploaded directly.
    pub is_inner: bool,
}

/// Why an archive, or a file in one, could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A checksum is wrong, or the file is truncated. None of its contents were used.
    Damaged,
    /// The archive is damaged partway through. Only the files before the damage were read.
    BreaksOff,
    Empty,
    /// The file is a RAR or 7z archive, which cannot be read. The string is the format's name.
    Unsupported(&'static str),
    /// The ZIP entry is password-protected, or is compressed by a method other than deflate.
    Locked,
    /// The file is an archive inside another archive, and is too large or too deeply nested to open.
    Nested,
    /// The archive has too many files, or is too large when unpacked.
    TooMuch,
}

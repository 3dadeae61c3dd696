//! Files that hold many recordings: ZIP, tar, gzip and Metasweeper's sets.

mod entry;
mod format;
mod metered;
mod pack;
#[cfg(test)]
mod tests;
mod unpack;

pub use entry::{Entry, Fault};
pub use format::{HEAD_BYTES, is_archive};
pub use pack::Packer;
pub use unpack::{MAX_ENTRIES, MAX_UNPACKED_BYTES, Unpacker};

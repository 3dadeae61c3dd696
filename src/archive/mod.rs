//! Archives of game recordings: reads ZIP, tar, gzip and Metasweeper's `.evfs`, and writes `.tar.gz`.

mod format;
mod metered;
mod pack;
#[cfg(test)]
mod tests;
mod unpack;

pub use format::{HEAD_BYTES, is_archive};
pub use pack::Packer;
pub use unpack::{Entry, Fault, MAX_ENTRIES, MAX_UNPACKED_BYTES, Unpacker};

//! The file and text formats in which people exchange boards. `docs/formats.md` describes them.

mod contents;
mod drawn;
mod error;
mod generated;
mod link;
pub mod mbf;
pub mod mine;
mod read;
pub mod text;

pub use contents::{Contents, Total};
pub use error::{Error, LayoutError, PositionError};
pub use read::{MAX_FILE_BYTES, read};

#[cfg(test)]
mod tests;

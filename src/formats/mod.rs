//! The files that Minesweeper tools exchange. `docs/formats.md` describes them.

mod contents;
mod error;
pub mod mbf;
pub mod mine;
pub mod text;

pub use contents::{Contents, MAX_FILE_BYTES, read};
pub use error::{Error, LayoutError, PositionError};

#[cfg(test)]
mod tests;

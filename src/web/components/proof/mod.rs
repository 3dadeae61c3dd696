//! Showing a proof: one picture, one sentence and one tray of mines at a time.

mod panel;
mod picture;
mod scene;
#[cfg(test)]
mod tests;
mod tray;

pub use panel::ProofPanel;
pub use picture::{Line, Tag};

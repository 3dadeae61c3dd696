//! Showing a proof: one picture, one sentence and one tray of mines at a time.
//!
//! The frames share one enlarged crop of the board. The live board shows only where the crop is and what was proved,
//! because a pretend mark there could be played by mistake. Back and Next are labels of radio buttons, so they work
//! without script.

mod panel;
mod picture;
mod scene;
#[cfg(test)]
mod tests;
mod tray;

pub use panel::ProofPanel;
pub use picture::{Line, Tag};

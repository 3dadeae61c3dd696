//! Finds the guess that wins most often, from the visible board alone.
//!
//! A [`plan`] splits the unknown squares into independent parts. A part with few mine arrangements is searched
//! exhaustively by [`endgame`]. In a larger part, [`look_ahead`] scores each promising guess, allowing for the 50/50s
//! that may form ([`fifty_fifty`]).
//!
//! A region is a part of its own when its count of mines is known and it touches nothing else that is still to be opened.
//! Nothing elsewhere can tell more about it, so it is guessed first. The chance to win is the product of each part's.

mod advantage;
mod autoplay;
mod endgame;
mod fifty_fifty;
mod look_ahead;
mod outlook;
mod parts;
mod plan;
#[cfg(test)]
mod tests;
mod twins;

pub use advantage::Advantage;
pub use autoplay::{Playthrough, autoplay};
pub use plan::{Plan, is_fifty_fifty, is_unavoidable};

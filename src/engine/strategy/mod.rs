//! The guess that wins most often, from the visible board alone.
//!
//! A [`plan`] splits the unknown squares into parts that cannot affect each other. A part with few
//! enough arrangements is an [`endgame`], and is searched to its end. Otherwise it [`looks
//! ahead`](look_ahead) from each likely guess, and minds the [`fifty_fifty`]s that may form.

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

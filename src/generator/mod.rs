//! Layouts, drawn from a random source that the caller hands in.

mod classic;

pub use classic::classic;

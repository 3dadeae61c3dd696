//! Fair games, in which a forced guess is always safe and a needless one never is.

mod referee;
#[cfg(test)]
mod tests;

pub use referee::{Laid, lay};

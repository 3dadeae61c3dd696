//! The fair variant, which moves mines during play so that a forced guess is always safe and a needless guess loses.

mod referee;
#[cfg(test)]
mod tests;

pub use referee::{Laid, lay};

//! Hints, reviews and drills: the solver's findings, chosen and put into words for a player.

mod advice;
mod analysis;
mod drill;
mod explain;
mod guess;
mod hint;
mod pattern;
mod review;
#[cfg(test)]
mod tests;
mod verdict;
mod words;

pub use advice::{Advice, Mark, Method};
pub use analysis::{Analysis, analyse};
pub use drill::{Answer, Drill, Skill};
pub use hint::{first_hint, hint};
pub use review::{Review, Step, review};
pub use verdict::{Guess, Loss, Verdict, explain_loss};
pub use words::counted;

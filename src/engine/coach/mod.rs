//! The coach, which turns the solver's results into hints and game reviews for a player.

mod advice;
mod analysis;
mod demand;
mod guess;
mod habits;
mod hint;
mod mistakes;
mod pattern;
mod review;
#[cfg(test)]
mod tests;
mod timing;
mod verdict;

pub use advice::{Advice, Mark, Remark};
pub use analysis::{Analysis, RankedGuess, analyse, win_chances};
pub use demand::Demand;
pub use guess::{BestGuess, Guess, Need, safest};
pub use habits::{Finding, Habits};
pub use hint::{fair_hint, first_hint, hint, nudge};
pub use mistakes::mistakes;
pub use pattern::Pattern;
pub use review::{Review, ReviewStep, Risks, review, shorter_way};
pub use timing::{EffectiveMove, Timing, median};
pub use verdict::{Loss, Verdict, explain_loss, explain_move};

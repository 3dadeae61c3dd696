//! The coach, which turns the solver's results into hints, game reviews and drills for a player.

mod advice;
mod analysis;
mod demand;
mod drill;
mod guess;
mod habits;
mod hint;
mod pattern;
mod practice;
mod review;
#[cfg(test)]
mod tests;
mod timing;
mod verdict;

pub use advice::{Advice, Mark, Remark};
pub use analysis::{Analysis, RankedGuess, analyse, win_chances};
pub use demand::Demand;
pub use drill::{Answer, Drill, Skill};
pub use guess::{BestGuess, Guess, Need, safest};
pub use habits::{Finding, Habits};
pub use hint::{by_supposing, fair_hint, first_hint, hint, nudge};
pub use practice::{Feedback, exercises, feedback};
pub use review::{Review, ReviewStep, Risks, review, shorter_way};
pub use timing::{EffectiveMove, Timing, median};
pub use verdict::{Loss, Verdict, explain_loss, explain_move};

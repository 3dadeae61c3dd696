//! The reasons why the best guess can be better than the safest square.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advantage {
    /// The best guess is in a 50/50 that no number can ever resolve.
    FiftyFifty,
    /// The best guess is in an isolated area that must be guessed anyway, as no other square reveals anything about it.
    CutOff,
    /// An exhaustive search found that the safest square wins only `safest_worth` times as often as the best guess.
    WinsMore { safest_worth: f64 },
    /// The safest square can show only one number, so opening it gives no information.
    SafestIsDead,
    /// The best guess resolves or prevents a 50/50 that may form later.
    AvoidsFiftyFifty,
    /// The best guess is more likely than the safest square to prove another square safe.
    LeadsOn { chance: f64, safest_chance: f64 },
    /// The best guess beats the safest square only by leaving a better position, chiefly a safer next guess.
    LeavesMore,
}

//! Why the best guess is better than the safest.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Advantage {
    /// It is a 50/50 that no number can ever settle.
    FiftyFifty,
    /// Nothing elsewhere can tell more about its region.
    CutOff,
    /// The search went to the end, and the safest square wins only this share as often.
    WinsMore { safest_worth: f64 },
    /// The safest square can show only one number.
    SafestIsDead,
    /// It decides or rules out a 50/50 that may form.
    AvoidsFiftyFifty,
    /// It is more likely to prove another square safe.
    LeadsOn { chance: f64, safest_chance: f64 },
    /// It leaves a better position in other ways, chiefly a safer guess to follow.
    LeavesMore,
}

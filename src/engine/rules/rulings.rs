//! What a fair game has had to decide.

use std::ops::AddAssign;

/// Each counts moves. Both are zero in any other variant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rulings {
    /// Guesses that were made safe.
    pub forced: u32,
    /// Opens in a position that was too hard to weigh, which went as the mines lay.
    pub unweighed: u32,
}

impl AddAssign for Rulings {
    fn add_assign(&mut self, more: Self) {
        self.forced += more.forced;
        self.unweighed += more.unweighed;
    }
}

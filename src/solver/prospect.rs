//! What a guess is likely to reveal.

use super::position::Position;
use super::weight::Weight;
use super::{Budget, Error, Odds, Result};
use crate::rules::Square;

impl Position {
    /// If this unknown square turns out to be safe, the exact chance that its number will prove
    /// another square safe, or win.
    pub fn chance_of_progress(&self, square: Square, budget: &mut Budget) -> Result<f64> {
        let (mut all, mut helpful) = (Weight::ZERO, Weight::ZERO);
        let state = self.state(self.spot(square));
        // Until a square is open, it counts the known mines around it downwards from zero.
        let known_mines = state.missing.unsigned_abs();
        for number in known_mines..=known_mines + state.room.unsigned_abs() {
            let mut after = self.clone();
            after.see(square, number);
            let weighing = match after.weigh(budget) {
                Err(Error::Impossible) => continue,
                weighing => weighing?,
            };
            let mut odds = weighing.odds.iter().map(|&(_, odds)| odds);
            let is_helpful =
                odds.clone().all(|odds| odds == Odds::Mine) || odds.any(|odds| odds == Odds::Safe);
            let ways = weighing.arrangements();
            all += ways;
            if is_helpful {
                helpful += ways;
            }
        }
        Ok(if helpful.is_zero() { 0.0 } else { helpful.share_of(all) })
    }
}

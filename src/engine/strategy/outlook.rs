//! Estimates how good the position will be after a guess, assuming that the guessed square is safe.
//!
//! Each number that the square could show is tried, with its exact probability. If that proves only a few squares safe,
//! their numbers are tried too, since they often lead nowhere. A line of play ends when it needs another guess, has
//! plenty of safe squares to open, or has become too unlikely to matter.

use std::cmp::Reverse;

use super::fifty_fifty::fitting;
use crate::engine::rules::Square;
use crate::engine::solver::{Budget, Odds, Position, Result, Weight};

/// When scoring a guess, an outcome that leaves this many safe squares to open is good enough to explore no further.
const PLENTY: usize = 4;
/// The look-ahead skips the remaining numbers that a square could show once their total probability is below this.
const NEGLIGIBLE: f64 = 0.003;
/// When scoring a guess, the mine probability of the guess that follows it is taken to be at most this.
const WORST_RISK: f64 = 0.5;
const STEPS_PER_NUMBER: usize = 600;

/// How good the position is expected to be after a guess that turns out safe, averaged over the numbers it may reveal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    /// The expected mine probabilities of the two safest next guesses, counting 0 when no guess is needed.
    pub next_risks: [f64; 2],
    /// How close a guess leaves the player to guessing again: the expected `1 / n`, where `n` is the number of
    /// informative safe squares that it leaves to open. An outcome with no such square counts as 0.
    pub scarcity: f64,
    /// How much a guess reveals: the expected logarithm of the number of squares that become known as safe or mines.
    pub settled: f64,
    /// The chance that the guess itself proves another square safe.
    pub progress: f64,
    /// Whether the guessed square can show only one number, so that opening it gives no information.
    pub is_dead: bool,
}

pub struct Explorer<'a> {
    pub start: &'a Position,
    /// The squares that can show only one number, and so are useless as the next guess.
    pub dead: &'a [Square],
    /// The look-ahead follows an outcome of a guess further only if the outcome's probability is above this.
    pub least_chance: f64,
}

/// One possible continuation after a guess: the position that it reaches, and its probability.
struct Line {
    position: Position,
    /// How many mine arrangements fit this line of play, given that the square about to be opened is safe.
    arrangements: Weight,
    chance: f64,
    /// The squares proved safe but not yet opened whose numbers would tell something, as they have unknown neighbours.
    in_hand: Vec<Square>,
    is_first: bool,
}

impl Explorer<'_> {
    /// Estimates how good the position will be if `guess` is safe. `survivors` counts the arrangements in which it is.
    pub fn outlook(
        &self,
        guess: Square,
        survivors: Weight,
        budget: &mut Budget,
    ) -> Result<Outlook> {
        let line = Line {
            position: self.start.clone(),
            arrangements: survivors,
            chance: 1.0,
            in_hand: Vec::new(),
            is_first: true,
        };
        let mut outlook = Outlook::default();
        self.open(&line, guess, &mut outlook, budget)?;
        Ok(outlook)
    }

    fn open(
        &self,
        line: &Line,
        square: Square,
        outlook: &mut Outlook,
        budget: &mut Budget,
    ) -> Result<()> {
        let mut untried = 1.0;
        for number in line.position.possible_numbers(square) {
            if untried < NEGLIGIBLE {
                break;
            }
            budget.spend(STEPS_PER_NUMBER + line.position.grid().area())?;
            let mut position = line.position.clone();
            position.see(square, number);
            position.settle_locally();
            let Some(fits) = fitting(&position, budget)? else { continue };
            let (arrangements, far) = (fits.count(), fits.far_odds());
            let odds: Vec<(Square, Odds)> = match far {
                Some(Odds::Safe | Odds::Mine) => fits.odds().collect(),
                _ => fits.near_odds().collect(),
            };
            position.assume_certain(odds.iter().copied());
            let mut in_hand = line.in_hand.clone();
            in_hand.extend(position.take_safe());

            let share = arrangements.share_of(line.arrangements);
            untried -= share;
            if line.is_first {
                outlook.is_dead |= share > 1.0 - Odds::ROUNDING;
                outlook.progress +=
                    if in_hand.is_empty() && !position.is_solved() { 0.0 } else { share };
            }
            in_hand.retain(|&square| position.room(square) > 0);
            // The square with the fewest unknown neighbours is the likeliest to settle them.
            in_hand.sort_by_key(|&square| Reverse(position.room(square)));
            let chance = line.chance * share;
            let mut after = Line { position, arrangements, chance, in_hand, is_first: false };
            let goes_on = after.in_hand.len() < PLENTY && chance > self.least_chance;
            match after.in_hand.pop_if(|_| goes_on) {
                Some(next) => self.open(&after, next, outlook, budget)?,
                None => self.end(&after, &odds, far, outlook),
            }
        }
        if line.is_first {
            outlook.progress /= 1.0 - untried;
        }
        Ok(())
    }

    #[expect(clippy::cast_precision_loss, reason = "these count squares")]
    fn end(&self, line: &Line, near: &[(Square, Odds)], far: Option<Odds>, outlook: &mut Outlook) {
        let Line { position, chance, in_hand, .. } = line;
        let settled = self.start.unknown_squares() - position.unknown_squares();
        outlook.settled += chance * (settled as f64).ln();
        if !in_hand.is_empty() {
            outlook.scarcity += chance / in_hand.len() as f64;
        } else if !position.is_solved() {
            let is_useful = |at: Square| position.room(at) > 0 && !self.dead.contains(&at);
            let near = near.iter().filter(|&&(at, _)| is_useful(at)).map(|&(_, odds)| odds);
            let (mut least, mut second) = (WORST_RISK, WORST_RISK);
            // There are many squares that touch no number, so their risk can be both the lowest and second lowest.
            for odds in near.chain(far).chain(far) {
                if let Odds::Risk(risk) = odds
                    && risk < second
                {
                    (least, second) = (risk.min(least), risk.max(least));
                }
            }
            outlook.next_risks[0] += chance * least;
            outlook.next_risks[1] += chance * second;
        }
    }
}

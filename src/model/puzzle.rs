//! Stored puzzles, players' attempts at them, and the ratings of both.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::calendar::Timestamp;
use super::ids::{RowId, Token};
use crate::engine::puzzle::{Problem, Topics};
use crate::engine::rules::Square;

/// How far below a player's rating a puzzle is that they solve three times in four: 400 × log10(3).
const POINTS_FOR_THREE_IN_FOUR: f64 = 191.0;

/// The least share of a player's deviation that is left after one attempt. Glicko-2 alone takes a first miss as nearly
/// final, and a strong player who slips once then needs dozens of puzzles to recover.
const MIN_DEVIATION_KEPT: f64 = 0.87;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub row_id: RowId,
    pub id: Token,
    pub problem: Problem,
    pub topics: Topics,
    pub rating: Rating,
}

/// A player's first answer to a puzzle, which is the only one that counts.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleAttempt {
    pub puzzle: Token,
    pub at: Timestamp,
    /// `None` if the player asked for help or skipped the puzzle.
    pub answer: Option<Square>,
    pub is_solved: bool,
    /// The player's rating before and after it. `None` in a sprint, which moves no rating.
    pub ratings: Option<(f64, f64)>,
}

/// A Glicko-2 rating, of a player or of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f64,
    /// How uncertain `points` is. The larger it is, the further an attempt moves it.
    pub deviation: f64,
    pub volatility: f64,
}

impl Rating {
    /// A new player is very uncertain, so that their first few puzzles can take them a long way.
    pub const NEW_PLAYER: Self = Self { points: 1100.0, deviation: 600.0, volatility: 0.06 };

    pub fn of_new_puzzle(points: f64) -> Self {
        Self { points, deviation: 150.0, volatility: 0.06 }
    }

    /// Returns the rating of the puzzles that suit a player with this rating.
    pub fn suitable_puzzle(self) -> f64 {
        self.points - POINTS_FOR_THREE_IN_FOUR
    }

    /// Returns the new ratings of this player and of `puzzle`, after one attempt.
    pub fn after(self, puzzle: Self, is_solved: bool) -> (Self, Self) {
        let theirs = |Self { points, deviation, volatility }| Glicko2Rating {
            rating: points,
            deviation,
            volatility,
        };
        let ours = |Glicko2Rating { rating, deviation, volatility }| Self {
            points: rating,
            deviation,
            volatility,
        };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let (player, puzzle) =
            glicko2(&theirs(self), &theirs(puzzle), &outcome, &Glicko2Config::new());
        let deviation = player.deviation.max(MIN_DEVIATION_KEPT * self.deviation);
        (Self { deviation, ..ours(player) }, ours(puzzle))
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Returns the rating of a player of a true `strength` after each of `count` puzzles, and whether they solved it.
    fn simulate(strength: f64, count: usize, seed: u64) -> Vec<(f64, bool)> {
        let (mut rng, mut player) = (Xoshiro256PlusPlus::seed_from_u64(seed), Rating::NEW_PLAYER);
        let attempt = |_| {
            // A new site's puzzles have about this range, and their first ratings are only estimates.
            let rated = player.suitable_puzzle().clamp(570.0, 2100.0);
            let actual = rated + rng.random_range(-150.0..150.0);
            let is_solved = rng.random_bool(1.0 / (1.0 + 10f64.powf((actual - strength) / 400.0)));
            player = player.after(Rating::of_new_puzzle(rated), is_solved).0;
            (player.points, is_solved)
        };
        (0..count).map(attempt).collect()
    }

    #[test]
    fn weak_and_strong_players_reach_their_level_within_fifteen_puzzles() {
        for strength in [600.0, 1200.0, 1900.0] {
            let errors = (0..200).map(|seed| (simulate(strength, 15, seed)[14].0 - strength).abs());
            let close = errors.filter(|&error| error < 200.0).count();
            assert!(close >= 160, "{close} of 200 players of strength {strength}");
        }
    }

    #[test]
    fn a_settled_player_solves_about_three_in_four() {
        let solved = (0..20)
            .flat_map(|seed| simulate(1500.0, 70, seed).split_off(20))
            .filter(|attempt| attempt.1);
        assert!((700..=800).contains(&solved.count()));
    }
}

//! Chooses a guess when there are too many mine arrangements to search exhaustively.
//!
//! Each promising square gets a shallow [`Outlook`], and the best few get a deep one. A square's score estimates the
//! logarithm of the chance to win, minus a constant.

use super::advantage::Advantage;
use super::fifty_fifty::FiftyFifties;
use super::outlook::{Explorer, Outlook};
use crate::engine::rules::{Square, SquareMap};
use crate::engine::solver::{Budget, Odds, Position, Result, Weight};

/// The coefficients of the formula that scores a candidate guess.
///
/// They were fitted on 66,000 guesses from Expert self-play, on seeds other than those of the published win rates. In
/// each position 10 or 12 arrangements were drawn, and each was played to its end from every close candidate, by a
/// quick version of this strategy. The differences in wins between candidates were then regressed on the differences in
/// their terms. Twenty other terms, such as the information that a number gives, won no more games.
mod weight {
    /// The coefficient of `ln(chance that the guess is safe)` in the score that ranks guesses.
    pub const SAFETY: f64 = 0.71;
    pub const ESCAPE: f64 = 0.6;
    pub const NEXT_RISKS: [f64; 2] = [-0.51, -0.44];
    pub const SCARCITY: f64 = -0.06;
    pub const SETTLED: f64 = 0.014;
    pub const FAR: f64 = -0.009;
}

/// A guess gets no look-ahead if its rough score (mostly log safety) is more than this far below the best guess's.
const QUICK_MARGIN: f64 = 0.15;
const MAX_QUICK: usize = 30;
/// The most squares away from all numbers that are scored as guesses. They are equally safe, and mostly alike.
const MAX_FAR: usize = 12;
/// A guess is searched several moves ahead only if its score after one move is within this much of the best score.
const DEEP_MARGIN: f64 = 0.03;
const MAX_DEEP: usize = 6;
/// The probability threshold for a one-move look-ahead. Only likelier outcomes are explored further, so none is.
const QUICK: f64 = 1.0;
const DEEP: f64 = 0.03;

#[derive(Clone, Copy, Debug)]
struct Candidate {
    square: Square,
    outlook: Outlook,
    score: f64,
}

pub struct LookAhead {
    position: Position,
    arrangements: Weight,
    safety: SquareMap<f64>,
    /// Whether each square is unknown and touches no number.
    is_far: SquareMap<bool>,
    fifty_fifties: FiftyFifties,
    dead: Vec<Square>,
    ranked: Vec<Square>,
}

impl LookAhead {
    /// Ranks `squares` as guesses. None of them may be certainly safe or certainly a mine. If the budget runs out, the
    /// ranking uses the evaluations made so far.
    pub fn new(position: Position, squares: &[Square], budget: &mut Budget) -> Result<Self> {
        let (grid, all) = (position.grid(), position.arrangements(budget)?);
        let (mut safety, mut is_far) =
            (SquareMap::filled(grid, 0.0), SquareMap::filled(grid, false));
        for (square, odds) in all.odds() {
            (safety[square], is_far[square]) = (1.0 - odds.probability(), true);
        }
        all.near_odds().for_each(|(square, _): (Square, Odds)| is_far[square] = false);
        let mut search = Self {
            fifty_fifties: FiftyFifties::new(&position, &all, &safety, budget),
            arrangements: all.count(),
            position,
            safety,
            is_far,
            dead: Vec::new(),
            ranked: Vec::new(),
        };
        let squares = search.fifty_fifties.lasting.as_deref().unwrap_or(squares);
        let impressions = best_first(squares.iter().map(|&at| (at, search.first_impression(at))));
        let quick = search.look_quickly(&impressions, budget);
        let close =
            quick.iter().take(MAX_DEEP).take_while(|other| other.1 > quick[0].1 - DEEP_MARGIN);
        let look =
            |&(at, _): &(Square, f64)| Some((at, search.weigh(at, DEEP, budget).ok()?.score));
        let deep =
            if close.clone().count() > 1 { best_first(close.map_while(look)) } else { Vec::new() };
        let mut ranked: Vec<Square> =
            deep.iter().chain(&quick[deep.len()..]).map(|&(at, _)| at).collect();
        if ranked.is_empty() {
            ranked.extend(impressions.first().map(|&(at, _)| at));
        }
        search.ranked = ranked;
        Ok(search)
    }

    /// Returns the squares that were evaluated as guesses, best first.
    pub fn ranked(&self) -> &[Square] {
        &self.ranked
    }

    /// Estimates the chance to win by guessing `square`, as a fraction of the best guess's chance.
    pub fn worth(&self, square: Square, budget: &mut Budget) -> Result<f64> {
        let mut score = |square| Ok(self.weigh(square, DEEP, budget)?.score);
        Ok((score(square)? - score(self.ranked[0])?).exp().min(1.0))
    }

    /// Explains why the top-ranked guess is more likely to win than the square with the lowest mine probability.
    pub fn reason(&self, budget: &mut Budget) -> Result<Advantage> {
        if self.fifty_fifties.lasting.is_some() {
            return Ok(Advantage::FiftyFifty);
        }
        let most = self.safety.iter().map(|(_, safety)| safety).fold(0.0, f64::max);
        let mut rivals =
            self.ranked.iter().chain(&self.dead).copied().chain(self.position.grid().squares());
        let safest =
            rivals.find(|&at| self.safety[at] > most - Odds::ROUNDING).unwrap_or(self.ranked[0]);
        let (best, safest) =
            (self.weigh(self.ranked[0], DEEP, budget)?, self.weigh(safest, DEEP, budget)?);
        let escape =
            |candidate: Candidate| weight::ESCAPE * self.fifty_fifties.escape[candidate.square];
        let (chance, safest_chance) = (best.outlook.progress, safest.outlook.progress);
        Ok(if safest.outlook.is_dead {
            Advantage::SafestIsDead
        } else if escape(best) - escape(safest) > future(&best.outlook) - future(&safest.outlook) {
            Advantage::AvoidsFiftyFifty
        } else if chance > safest_chance + 0.05 {
            Advantage::LeadsOn { chance, safest_chance }
        } else {
            Advantage::LeavesMore
        })
    }

    /// Returns a quick score for guessing `square`: higher if it is safer or makes a later 50/50 less likely.
    #[expect(clippy::cast_precision_loss, reason = "there are at most eight neighbours")]
    fn first_impression(&self, square: Square) -> f64 {
        // Ties go to a square with few unknown neighbours, all next to other numbers, because its number reveals most.
        let around = self.position.unknown_around(square);
        let breadth = around.map(|near| if self.is_far[near] { 9 } else { 1 }).sum::<usize>();
        self.safety[square].ln() + self.fifty_fifties.escape[square] - 0.001 * breadth as f64
    }

    /// Scores the promising guesses by looking one move ahead, and returns them best first. A square that can show only
    /// one number reveals nothing, so it goes into `self.dead` instead.
    fn look_quickly(
        &mut self,
        impressions: &[(Square, f64)],
        budget: &mut Budget,
    ) -> Vec<(Square, f64)> {
        let (mut alive, mut far, mut least) = (Vec::new(), 0, f64::NEG_INFINITY);
        for &(square, impression) in impressions {
            far += usize::from(self.is_far[square]);
            if impression < least || alive.len() == MAX_QUICK {
                break;
            } else if self.is_far[square] && far > MAX_FAR {
                continue;
            }
            let Ok(Candidate { outlook, score, .. }) = self.weigh(square, QUICK, budget) else {
                break;
            };
            if outlook.is_dead {
                self.dead.push(square);
            } else {
                least = least.max(impression - QUICK_MARGIN);
                alive.push((square, score));
            }
        }
        best_first(alive)
    }

    fn weigh(&self, square: Square, least_chance: f64, budget: &mut Budget) -> Result<Candidate> {
        let (start, safety) = (&self.position, self.safety[square]);
        let explorer = Explorer { start, dead: &self.dead, least_chance };
        let outlook =
            explorer.outlook(square, self.arrangements * Weight::chance(safety), budget)?;
        let score = weight::SAFETY * safety.ln()
            + weight::ESCAPE * self.fifty_fifties.escape[square]
            + if self.is_far[square] { weight::FAR } else { 0.0 }
            + future(&outlook);
        Ok(Candidate { square, outlook, score })
    }
}

fn future(Outlook { next_risks, scarcity, settled, .. }: &Outlook) -> f64 {
    weight::NEXT_RISKS[0] * next_risks[0]
        + weight::NEXT_RISKS[1] * next_risks[1]
        + weight::SCARCITY * scarcity
        + weight::SETTLED * settled
}

fn best_first(scored: impl IntoIterator<Item = (Square, f64)>) -> Vec<(Square, f64)> {
    let mut scored: Vec<_> = scored.into_iter().collect();
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    scored
}

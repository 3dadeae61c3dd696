//! Exhaustive endgame search: finds the play that wins in the largest number of the possible mine arrangements.
//!
//! The search holds a set of arrangements, opens every square that is safe in all of them, and remembers each set that it
//! has met. It leaves out the squares that cannot be best:
//! - a dead square, which can show only one number and so tells nothing;
//! - one that is safe less often than the best so far wins, since it cannot win more than it survives;
//! - one that is safe only when a square that was tried is safe too, since that one could be opened first;
//! - all but a lasting 50/50, while there is one, since it has to be guessed some time and may tell something now;
//! - all but one of a family of twins, which differ only by 50/50s, since no way of playing wins two of them.
//!
//! Of squares that win equally often it gives the safest, except that an even 50/50 is taken at once.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;

use super::fifty_fifty::Swap;
use super::twins::{Sides, Twins};
use crate::engine::rules::Square;
use crate::engine::solver::{Arrangements, Budget, Position, Result, Subset};

pub const MAX_SQUARES: usize = Subset::BITS as usize;

/// What opening a square would show, as a single set bit: bit `n` for the number `n`, or [`MINE`] for a mine.
type Face = u16;
const MINE: Face = 1 << 9;
/// How many squares the endgame search processes at once: eight 16-bit values fit one SIMD instruction.
const LANES: usize = 8;

const STEPS_PER_SET: usize = 60;

/// The index of a mine arrangement in an endgame's list of arrangements.
type Index = u16;

/// A cached endgame result: how many of a set of mine arrangements perfect play wins. An upper bound unless `is_exact`.
#[derive(Clone, Copy)]
struct WinBound {
    wins: Index,
    is_exact: bool,
}

/// What the endgame search knows of each square across a set of mine arrangements, such as how often it is a mine.
struct Survey {
    /// For each square, how many of the mine arrangements being searched put a mine on it.
    mines: [u16; MAX_SQUARES],
    /// The squares that can show more than one number. The others are "dead": opening them gives no information.
    alive: Subset,
    ever_mined: Subset,
    always_mined: Subset,
}

pub struct Endgame {
    squares: Vec<Square>,
    mines: Vec<Subset>,
    /// The number or mine under each square in each mine arrangement: one row per arrangement, padded for SIMD.
    faces: Vec<[Face; LANES]>,
    /// A random key for each mine arrangement. The search caches a set of arrangements under the sum of their keys.
    keys: Vec<u64>,
    pairs: Vec<Sides>,
    twins: Twins,
    known: FxHashMap<u64, WinBound>,
}

impl Endgame {
    /// Sets up an exhaustive search for the best guess. `squares` must list all unknown and all unopened safe squares.
    pub fn new(
        position: &Position,
        arrangements: &Arrangements,
        squares: Vec<Square>,
        budget: &mut Budget,
    ) -> Result<Self> {
        let mines = arrangements.list(&squares);
        budget.spend(mines.len() * (STEPS_PER_SET + squares.len()))?;
        let subset = |is_member: &dyn Fn(Square) -> bool| -> Subset {
            (0..squares.len()).filter(|&at| is_member(squares[at])).map(|at| 1 << at).sum()
        };
        let around: Vec<Subset> =
            squares.iter().map(|&square| subset(&|other| other.is_near(square))).collect();
        let width = squares.len().div_ceil(LANES);
        let mut faces = vec![[0; LANES]; mines.len() * width];
        for (at, &square) in squares.iter().enumerate() {
            let known_mines = u32::from(*position.possible_numbers(square).start());
            for (row, &mines) in mines.iter().enumerate() {
                faces[row * width + at / LANES][at % LANES] = match mines >> at & 1 {
                    1 => MINE,
                    _ => 1 << (known_mines + (mines & around[at]).count_ones()),
                };
            }
        }
        let sides = |swap: Swap| {
            let [first, second, guards] = [&swap.sides[0], &swap.sides[1], &swap.guards]
                .map(|some| subset(&|square| some.contains(&square)));
            Sides { first, second, guards }
        };
        let mut pairs: Vec<Sides> = Swap::find(position, budget)?.into_iter().map(sides).collect();
        budget.spend(mines.len() * pairs.len())?;
        let twins = Twins::new(&mines, &pairs);
        pairs.retain(|swap| swap.first.is_power_of_two());
        let keys = Xoshiro256PlusPlus::seed_from_u64(0).random_iter().take(mines.len()).collect();
        Ok(Self { squares, mines, faces, keys, pairs, twins, known: FxHashMap::default() })
    }

    /// Returns the square that gives the best chance to win, and that chance. Ties usually go to the safest square.
    pub fn best(&mut self, budget: &mut Budget) -> Result<(Square, f64)> {
        // An unavoidable 50/50 is taken at once, to spare the player from playing on only to lose there.
        let all: Vec<Index> = self.all().collect();
        let survey = self.survey(&all, budget)?;
        let mut order: Vec<usize> = (0..self.squares.len()).collect();
        order.sort_by_key(|&at| survey.mines[at]);
        let (best, wins) = match survey.mines[order[0]] {
            0 => (None, self.wins(&all, 0, budget)?),
            _ => self.guess(&all, &survey, 0, budget)?,
        };
        let mut best = best.unwrap_or(order[0]);
        let mines = usize::from(survey.mines[best]);
        let is_even = 2 * mines == all.len() && self.fifty_fifty(&all, &survey).is_some();
        for at in
            order.into_iter().take_while(|&at| !is_even && usize::from(survey.mines[at]) < mines)
        {
            if self.wins(&self.survivors(at), wins - 1, budget)? == wins {
                best = at;
                break;
            }
        }
        Ok((self.squares[best], self.share(wins)))
    }

    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Returns the squares that are a mine in the fewest arrangements.
    pub fn safest(&self, budget: &mut Budget) -> Result<Vec<Square>> {
        let mines = self.survey(&self.all().collect::<Vec<_>>(), budget)?.mines;
        let least = mines[..self.squares.len()].iter().min();
        let safest = self.squares.iter().zip(&mines).filter(|&(_, mines)| Some(mines) == least);
        Ok(safest.map(|(&square, _)| square).collect())
    }

    /// Returns the chance to win by opening `square` next and then playing perfectly.
    pub fn chance_from(&mut self, square: Square, budget: &mut Budget) -> Result<f64> {
        let Some(at) = self.squares.iter().position(|&other| other == square) else {
            return Ok(0.0);
        };
        let wins = self.wins(&self.survivors(at), 0, budget)?;
        Ok(self.share(wins))
    }

    /// Counts the mine arrangements in `set` that perfect play wins. As in alpha-beta search, a result at or below the
    /// cutoff `floor` is only an upper bound.
    fn wins(&mut self, set: &[Index], floor: usize, budget: &mut Budget) -> Result<usize> {
        let ceiling = self.twins.count(set.iter().copied());
        if ceiling <= floor.max(1) {
            return Ok(ceiling);
        }
        let key = set.iter().map(|&index| self.keys[usize::from(index)]).fold(0, u64::wrapping_add);
        if let Some(known) = self.known.get(&key)
            && (known.is_exact || usize::from(known.wins) <= floor)
        {
            return Ok(known.wins.into());
        }
        let survey = self.survey(set, budget)?;
        let wins = match survey.alive & !survey.ever_mined {
            0 => self.guess(set, &survey, floor, budget)?.1,
            safe => self.open(set, safe, floor, budget)?,
        };
        let known =
            WinBound { wins: wins.try_into().unwrap_or(Index::MAX), is_exact: wins > floor };
        self.known.insert(key, known);
        Ok(wins)
    }

    /// Counts the mine arrangements in `set` that perfect play wins after opening the `safe` squares. A result at or
    /// below the pruning cutoff `floor` is only an upper bound.
    fn open(
        &mut self,
        set: &[Index],
        safe: Subset,
        floor: usize,
        budget: &mut Budget,
    ) -> Result<usize> {
        budget.spend(set.len() * (2 + set.len().ilog2() as usize))?;
        // A number takes four bits, so a `u64` holds sixteen squares. The recursion opens any further squares.
        let numbers = |index| {
            let faces = self.row(index).as_flattened();
            members(safe)
                .take(16)
                .fold(0, |all, at| all << 4 | u64::from(faces[at].trailing_zeros()))
        };
        let mut seen: Vec<(u64, Index)> =
            set.iter().map(|&index| (numbers(index), index)).collect();
        seen.sort_unstable_by_key(|&(numbers, _)| numbers);
        let parts = seen.chunk_by(|a, b| a.0 == b.0).filter(|part| part.len() > 1);
        let mut parts: Vec<Vec<Index>> =
            parts.map(|part| part.iter().map(|&(_, index)| index).collect()).collect();
        parts.sort_by_key(Vec::len);

        // A family of twins shows the same numbers, so it is never split. A part with one arrangement is a win.
        let mut most = self.twins.count(set.iter().copied());
        for part in parts {
            let others = most - self.twins.count(part.iter().copied());
            most = others + self.wins(&part, floor.saturating_sub(others), budget)?;
            if most <= floor {
                break;
            }
        }
        Ok(most)
    }

    /// Returns the index of the best square to guess, and in how many of the mine arrangements in `set` it wins. A
    /// count at or below the pruning cutoff `floor` is only an upper bound.
    fn guess(
        &mut self,
        set: &[Index],
        survey: &Survey,
        floor: usize,
        budget: &mut Budget,
    ) -> Result<(Option<usize>, usize)> {
        let choices = self.fifty_fifty(set, survey).unwrap_or(survey.alive);
        let mut choices: Vec<usize> = members(choices).collect();
        choices.sort_by_key(|&at| survey.mines[at]);
        // If no square gives information, the arrangements cannot be told apart, and exactly one of them is won.
        let (mut best, mut most) = (None, usize::from(choices.is_empty()));
        let (mut tried, mut survivors): (Subset, _) = (0, Vec::with_capacity(set.len()));
        for at in choices {
            let safe = set.len() - usize::from(survey.mines[at]);
            if safe <= most.max(floor) {
                return Ok((best, most.max(safe)));
            }
            budget.spend(set.len())?;
            survivors.clear();
            survivors.extend(set.iter().filter(|&&index| self.is_safe(index, at)));
            // Skip this square if one already tried is safe whenever this one is, since that was at least as good.
            if survivors.iter().fold(0, |all, &index| all | self.mines[usize::from(index)]) & tried
                != tried
            {
                continue;
            }
            tried |= 1 << at;
            let wins = self.wins(&survivors, most.max(floor), budget)?;
            if wins > most {
                (best, most) = (Some(at), wins);
            }
        }
        Ok((best, most))
    }

    /// Returns one square of a two-square 50/50 that no number can ever resolve, if there is one.
    fn fifty_fifty(&self, set: &[Index], survey: &Survey) -> Option<Subset> {
        let is_lasting = |pair: &&Sides| {
            pair.guards & !survey.always_mined == 0
                && pair.squares() & !survey.ever_mined == 0
                && set.iter().all(|&index| pair.squares() & !self.mines[usize::from(index)] != 0)
        };
        self.pairs.iter().find(is_lasting).map(|pair| pair.first)
    }

    fn survey(&self, set: &[Index], budget: &mut Budget) -> Result<Survey> {
        let width = self.squares.len().div_ceil(LANES);
        budget.spend(STEPS_PER_SET + set.len() * (1 + width / 3))?;
        let mut shown = [[0; LANES]; MAX_SQUARES / LANES];
        let mut counts = shown;
        let (mut ever_mined, mut always_mined) = (0, Subset::MAX);
        for &index in set {
            ever_mined |= self.mines[usize::from(index)];
            always_mined &= self.mines[usize::from(index)];
            for ((faces, shown), counts) in self.row(index).iter().zip(&mut shown).zip(&mut counts)
            {
                for lane in 0..LANES {
                    shown[lane] |= faces[lane];
                    counts[lane] += faces[lane] / MINE;
                }
            }
        }
        let (mut mines, mut alive) = ([0; MAX_SQUARES], 0);
        mines.copy_from_slice(counts.as_flattened());
        for (at, shown) in shown[..width].as_flattened().iter().enumerate() {
            let numbers = shown & !MINE;
            // Clearing the lowest bit leaves something only if there were two.
            alive |= Subset::from(numbers & numbers.wrapping_sub(1) != 0) << at;
        }
        Ok(Survey { mines, alive, ever_mined, always_mined })
    }

    fn row(&self, index: Index) -> &[[Face; LANES]] {
        let width = self.squares.len().div_ceil(LANES);
        &self.faces[usize::from(index) * width..][..width]
    }

    fn is_safe(&self, index: Index, at: usize) -> bool {
        self.mines[usize::from(index)] >> at & 1 == 0
    }

    fn survivors(&self, at: usize) -> Vec<Index> {
        self.all().filter(|&index| self.is_safe(index, at)).collect()
    }

    fn all(&self) -> impl Iterator<Item = Index> + use<> {
        (0..Index::MAX).take(self.mines.len())
    }

    #[expect(clippy::cast_precision_loss, reason = "both fit an `Index`")]
    fn share(&self, wins: usize) -> f64 {
        wins as f64 / self.mines.len() as f64
    }
}

/// Returns the indices of the set bits in `subset`, lowest first.
fn members(mut subset: Subset) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let at = (subset != 0).then(|| subset.trailing_zeros() as usize)?;
        subset -= 1 << at;
        Some(at)
    })
}

//! The chances of a mine as a heat map: a shade on every covered square, and a percentage where one is useful.

use std::fmt;

use crate::engine::coach::safest;
use crate::engine::rules::{Board, Cell, Square, SquareMap};
use crate::engine::solver::{Odds, OddsMap, Percent};

/// The mine probabilities at which a square's colour changes. They are closest at low risks, where most guesses are.
const SHADES: [f64; 6] = [0.05, 0.12, 0.2, 0.35, 0.55, 0.8];

#[derive(Clone, Copy)]
pub struct Heat {
    /// The index of the colour shade that shows a square's chance of a mine, from 0 for the lowest chance.
    pub level: usize,
    pub figure: Figure,
    /// Whether the square is marked as having the lowest risk. Always false if some square is certainly safe.
    pub is_safest: bool,
}

#[derive(Clone, Copy)]
pub enum Figure {
    /// No mine probability is printed. All squares that touch no number share one, and another of them shows it.
    Unsaid,
    Whole(Odds),
    /// A mine probability printed with `places` decimals, to tell the safest square from nearly as safe ones.
    Precise {
        risk: f64,
        places: usize,
    },
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unsaid => Ok(()),
            Self::Whole(Odds::Safe) => f.write_str("0"),
            Self::Whole(Odds::Mine) => f.write_str("100"),
            Self::Whole(Odds::Risk(risk)) => Percent::of(risk).fmt(f),
            Self::Precise { risk, places } => write!(f, "{:.places$}", 100.0 * risk),
        }
    }
}

pub fn heat_map(board: &Board, odds: &OddsMap) -> SquareMap<Option<Heat>> {
    let mut is_safest = SquareMap::filled(board.grid(), false);
    let best = safest(odds);
    for &(square, odds) in &best {
        is_safest[square] = odds != Odds::Safe;
    }
    let least = best.first().map(|&(_, odds)| odds.probability()).filter(|&least| least > 0.0);
    let looks_least =
        |risk: f64| least.is_some_and(|least| Percent::of(risk) == Percent::of(least));
    let rivals = odds.iter().filter(|&(square, _)| !is_safest[square]).filter_map(|(_, odds)| odds);
    let closest = rivals.map(Odds::probability).filter(|&risk| looks_least(risk)).reduce(f64::min);
    let places = least.zip(closest).map(|(least, closest)| {
        let differs = |&places: &usize| {
            format!("{:.places$}", 100.0 * least) != format!("{:.places$}", 100.0 * closest)
        };
        (1..2).find(differs).unwrap_or(2)
    });

    // All squares that touch no number have the same risk. Only one shows it, near the numbers if possible.
    let touches =
        |at: Square, is_wanted: &dyn Fn(Square) -> bool| board.grid().neighbours(at).any(is_wanted);
    let is_far = |at| !touches(at, &|near| board[near].number().is_some());
    let far = || board.showing(Cell::Covered).filter(|&at| is_far(at));
    let speaker = far().find(|&at| touches(at, &|near| !is_far(near))).or(far().next());

    let mut map = SquareMap::filled(board.grid(), None);
    for (square, odds) in board.showing(Cell::Covered).filter_map(|at| Some((at, odds[at]?))) {
        let (risk, is_unsaid) = (odds.probability(), is_far(square) && Some(square) != speaker);
        let figure = match places.filter(|_| looks_least(risk)) {
            _ if is_unsaid => Figure::Unsaid,
            Some(places) => Figure::Precise { risk, places },
            None => Figure::Whole(odds),
        };
        let level = SHADES.partition_point(|&shade| shade <= risk);
        map[square] = Some(Heat { level, figure, is_safest: is_safest[square] && !is_unsaid });
    }
    map
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::testing::board;
    use crate::engine::solver::{self, Budget};

    fn figures(board: &Board, odds: &OddsMap) -> String {
        let heats = heat_map(board, odds);
        let show = |heat: Heat| format!("{}{}", heat.figure, if heat.is_safest { "!" } else { "" });
        heats.iter().filter_map(|(_, heat)| heat.map(show)).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn far_squares_share_one_figure_and_a_close_second_is_told_from_the_safest() {
        let board = board("#1#####", 2);
        let mut odds = solver::odds(&board, &mut Budget::full()).unwrap();
        assert_eq!(figures(&board, &odds), "50|50|25!|||");
        odds[board.grid().square(1, 1).unwrap()] = Some(Odds::Risk(0.252));
        assert_eq!(figures(&board, &odds), "25.2|50|25.0!|||");
    }
}

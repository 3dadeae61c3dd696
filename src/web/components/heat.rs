//! The chances of a mine as a heat map: a shade on every covered square, and a percentage where one is useful.

use std::fmt;

use crate::engine::coach::safest;
use crate::engine::rules::{Board, Cell, SquareMap};
use crate::engine::solver::{Odds, OddsMap, Percent};
use crate::text::{Argument, Message, message};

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
    /// No figure is printed, because the square touches no number. All such squares share the figure in the legend.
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

/// How to draw the chance of a mine on each covered square of a board.
pub struct HeatMap {
    pub squares: SquareMap<Option<Heat>>,
    /// The figure that the squares which touch no number share, if there are any such squares.
    far: Option<Figure>,
}

impl HeatMap {
    /// Returns the sentences that explain the figures on the board.
    pub fn legend(&self) -> Message {
        let has_outline =
            self.squares.iter().any(|(_, heat)| heat.is_some_and(|heat| heat.is_safest));
        let risk = match self.far {
            Some(Figure::Precise { risk, places }) => Argument::decimal(100.0 * risk, places),
            Some(figure) => Argument::Text(figure.to_string()),
            None => return message!("odds-legend", has_outline),
        };
        message!("odds-legend-far", has_outline, risk)
    }
}

pub fn heat_map(board: &Board, odds: &OddsMap) -> HeatMap {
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

    let mut map = HeatMap { squares: SquareMap::filled(board.grid(), None), far: None };
    for (square, odds) in board.showing(Cell::Covered).filter_map(|at| Some((at, odds[at]?))) {
        let risk = odds.probability();
        let mut figure = match places.filter(|_| looks_least(risk)) {
            Some(places) => Figure::Precise { risk, places },
            None => Figure::Whole(odds),
        };
        if board.grid().neighbours(square).all(|near| board[near].number().is_none()) {
            map.far = Some(std::mem::replace(&mut figure, Figure::Unsaid));
        }
        let level = SHADES.partition_point(|&shade| shade <= risk);
        map.squares[square] = Some(Heat { level, figure, is_safest: is_safest[square] });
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
        heats.squares.iter().filter_map(|(_, heat)| heat.map(show)).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn far_squares_share_one_figure_and_a_close_second_is_told_from_the_safest() {
        let board = board("#1#####", 2);
        let mut odds = solver::odds(&board, &mut Budget::full()).unwrap();
        assert_eq!(figures(&board, &odds), "50|50|!|!|!|!");
        assert_eq!(heat_map(&board, &odds).far.unwrap().to_string(), "25");
        odds[board.grid().square(1, 1).unwrap()] = Some(Odds::Risk(0.252));
        assert_eq!(figures(&board, &odds), "25.2|50|!|!|!|!");
    }
}

//! Laying mines.

use rand::seq::IteratorRandom;

use super::service::Games;
use crate::app::workers::Urgency;
use crate::app::{Error, RaceError, Result};
use crate::engine::generator;
use crate::engine::rules::{Figures, Kind, Layout, Level, Square};
use crate::engine::solver::Budget;
use crate::model::FixedBoard;

/// The most boards to draw in search of one that is not too simple. At a standard level, nearly every board will do.
const MAX_DRAWS: usize = 200;

impl Games {
    /// Generates the mines and first square for a daily board or a race, from randomness that nobody can predict.
    pub(in crate::app) async fn draw_board(&self, kind: Kind) -> Result<FixedBoard> {
        // A 3BV of 1 would mean that the first square clears the board.
        let (grid, least_bbbv) = (kind.size.grid(), kind.level.map_or(2, Level::least_bbbv));
        for _ in 0..MAX_DRAWS {
            let first = grid.squares().choose(&mut rand::rng()).unwrap_or(grid.middle());
            let layout = self.lay_mines(kind, first).await?;
            if Figures::of(&layout).bbbv >= least_bbbv {
                return Ok(FixedBoard { layout, first });
            }
        }
        Err(RaceError::TrivialBoard.into())
    }

    pub(in crate::app) async fn lay_mines(&self, kind: Kind, first: Square) -> Result<Layout> {
        let deal = move |budget: &mut Budget| {
            generator::deal(kind.variant, kind.size, first, &mut rand::rng(), budget)
        };
        let found = if kind.variant.is_no_guess() {
            self.workers.solve(Urgency::Click, move |budget| Ok(deal(budget))).await?
        } else {
            deal(&mut Budget::full())
        };
        found.map_err(|_| Error::NoBoardFound(kind))
    }
}

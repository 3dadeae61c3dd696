//! Laying mines.

use rand::seq::IteratorRandom;

use super::service::Games;
use crate::app::workers::Urgency;
use crate::app::{Error, Result};
use crate::engine::generator;
use crate::engine::rules::{Figures, Kind, Layout, Level, Square, Variant};
use crate::engine::solver::Budget;
use crate::model::FixedBoard;

impl Games {
    /// Generates the mines and first square for a daily board or a race, from randomness that nobody can predict.
    pub(in crate::app) async fn draw_board(
        &self,
        level: Level,
        variant: Variant,
    ) -> Result<FixedBoard> {
        let grid = level.size().grid();
        loop {
            let first = grid.squares().choose(&mut rand::rng()).unwrap_or(grid.middle());
            let layout = self.lay_mines(Kind { variant, ..Kind::standard(level) }, first).await?;
            // Nearly every board reaches the minimum 3BV, so the loop rarely repeats.
            if Figures::of(&layout).bbbv >= level.least_bbbv() {
                return Ok(FixedBoard { layout, first });
            }
        }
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

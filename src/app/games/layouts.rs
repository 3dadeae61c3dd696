//! Laying mines.

use rand::seq::IteratorRandom;

use crate::app::error::{Error, Result};
use crate::app::state::App;
use crate::app::workers::Urgency;
use crate::engine::fair::{self, Laid};
use crate::engine::generator;
use crate::engine::rules::{Figures, Game, Kind, Layout, Level, Move, Square, Variant};
use crate::engine::solver::Budget;
use crate::model::FixedBoard;

impl App {
    /// A board for several players. It is drawn from the system's randomness, so nothing predicts it.
    pub(in crate::app) async fn draw_board(
        &self,
        level: Level,
        variant: Variant,
    ) -> Result<FixedBoard> {
        let grid = level.size().grid();
        loop {
            let first = grid.squares().choose(&mut rand::rng()).unwrap_or(grid.middle());
            let layout = self.lay_mines(Kind { variant, ..Kind::standard(level) }, first).await?;
            // Nearly every board passes.
            if Figures::of(&layout).bbbv >= level.least_bbbv() {
                return Ok(FixedBoard { layout, first });
            }
        }
    }

    /// If the solver cannot be had this fails, and the moves are sent again.
    pub(super) async fn lay_fairly(&self, game: Game, moves: Vec<Move>) -> Result<Laid> {
        self.run_job(Urgency::Click, move |budget| {
            fair::lay(game.clone(), &moves, &mut rand::rng(), budget)
        })
        .await
    }

    pub(in crate::app) async fn lay_mines(&self, kind: Kind, first: Square) -> Result<Layout> {
        let deal = move |budget: &mut _| {
            generator::deal(kind.variant, kind.size, first, &mut rand::rng(), budget)
        };
        let found = if kind.variant.is_no_guess() {
            self.run_job(Urgency::Click, deal).await?
        } else {
            deal(&mut Budget::full())
        };
        found.map_err(|_| Error::NoBoardFound(kind))
    }
}

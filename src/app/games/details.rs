//! The statistics of a finished game that are computed on demand instead of stored.

use super::service::Games;
use crate::app::Result;
use crate::engine::rules::{ClickCount, Figures};
use crate::model::{Ending, Finish, GameResult, PlayerId, SavedGame};

#[derive(Clone, Debug)]
pub struct Details {
    pub count: ClickCount,
    pub openings: usize,
    pub islands: usize,
    pub zini: usize,
    /// Whether this win has the player's best 3BV per second. Wins with flags and wins without are compared separately.
    pub is_best_speed: bool,
    pub is_best_efficiency: bool,
}

impl Details {
    fn of(saved: &SavedGame) -> Option<Self> {
        let layout = saved.layout.as_ref()?;
        let (figures, mut count) =
            (Figures::of(layout), ClickCount::of(layout, saved.first?, &saved.log));
        if let Some(recorded) = &saved.recorded {
            count.clicks = recorded.original.clicks;
        }
        let (openings, islands, zini) = (figures.openings, figures.islands, figures.zini());
        Some(Self {
            count,
            openings,
            islands,
            zini,
            is_best_speed: false,
            is_best_efficiency: false,
        })
    }

    /// Returns the 3BV solved, divided by the number of useful clicks: those that opened a square or first flagged a
    /// mine. 3BV measures a board by the fewest left clicks that clear it.
    pub fn throughput(&self, finish: &Finish) -> f64 {
        f64::from(finish.solved_bbbv) / f64::from(self.count.effective.max(1))
    }

    /// Returns the percentage of clicks that opened a square or first flagged a mine.
    pub fn correctness(&self) -> f64 {
        100.0 * f64::from(self.count.effective) / f64::from(self.count.clicks.total().max(1))
    }
}

impl Games {
    /// Computes a finished game's statistics, and marks any that are personal bests of `owner`, if given.
    pub(super) async fn details(
        &self,
        result: GameResult,
        owner: Option<PlayerId>,
    ) -> Result<Option<Details>> {
        let finish = result.finish;
        let Some(mut details) = self.replay_with(result.id, Details::of).await? else {
            return Ok(None);
        };
        if let Some(player) =
            owner.filter(|_| finish.ending == Ending::Won && finish.eligibility.for_personal_best)
        {
            let bests = self.record_store.bests(player, result.into()).await?;
            // A first win is trivially the best at everything, so it is not marked.
            if let Some(best) =
                bests.iter().find(|best| best.used_flags == finish.used_flags && best.wins > 1)
            {
                // The SQL query divides in another order, so allow for rounding error.
                let reaches = |own: f64, best: f64| own >= best * (1.0 - 4.0 * f64::EPSILON);
                details.is_best_speed =
                    finish.speed().zip(best.speed).is_some_and(|(own, best)| reaches(own, best));
                details.is_best_efficiency = reaches(finish.efficiency(), best.efficiency);
            }
        }
        Ok(Some(details))
    }
}

//! The figures of a finished game that are worked out when they are shown.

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
    /// Whether no other win of its player's, with flags or without as it was, has a better figure.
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

    /// The 3BV that was solved for each effective click.
    pub fn throughput(&self, finish: &Finish) -> f64 {
        f64::from(finish.solved_bbbv) / f64::from(self.count.effective.max(1))
    }

    /// The effective clicks, out of a hundred.
    pub fn correctness(&self) -> f64 {
        100.0 * f64::from(self.count.effective) / f64::from(self.count.clicks.total().max(1))
    }
}

impl Games {
    /// `owner` is given if they are the one who is looking.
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
            // A first win is the best at everything, which is no news.
            if let Some(best) =
                bests.iter().find(|best| best.used_flags == finish.used_flags && best.wins > 1)
            {
                // The store divides in another order, so its last digit may differ.
                let reaches = |own: f64, best: f64| own >= best * (1.0 - 4.0 * f64::EPSILON);
                details.is_best_speed =
                    finish.speed().zip(best.speed).is_some_and(|(own, best)| reaches(own, best));
                details.is_best_efficiency = reaches(finish.efficiency(), best.efficiency);
            }
        }
        Ok(Some(details))
    }
}

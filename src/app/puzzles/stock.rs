//! Keeps a stock of puzzles that nobody has played, and makes one at once when the stock has none that fits.

use std::time::Duration;

use super::service::Puzzles;
use crate::app::workers::Urgency;
use crate::app::{Error, Result, new_token};
use crate::engine::puzzle::{self, Filter, Topic};
use crate::model::{Lesson, PlayerId, Puzzle, Token};
use crate::store;

const INTERVAL: Duration = Duration::from_secs(5);
/// How many unplayed puzzles are kept for each theme and each lesson.
const STOCK: usize = 40;
/// The most puzzles that are made at once.
const BATCH: usize = 10;
/// The limit on solver work for the puzzles that are made at once after the first.
const STEPS_PER_BATCH: usize = 4_000_000;
/// How far from the wanted rating a puzzle may be, before one of a more suitable theme is made.
const MAX_RATING_GAP: f64 = 250.0;

impl Puzzles {
    /// Adds a few puzzles of the scarcest kind every few seconds while the stock is low, until the future is dropped.
    pub async fn keep_stocked(self) {
        loop {
            tokio::time::sleep(INTERVAL).await;
            match self.restock().await {
                // The stock can wait for a busy solver, or for room on the disk.
                Ok(())
                | Err(
                    Error::Busy | Error::TooMuchWork { .. } | Error::Store(store::Error::Full(_)),
                ) => {}
                Err(error) => {
                    tracing::warn!(%error, "puzzles could not be made, and will be tried again");
                }
            }
        }
    }

    async fn restock(&self) -> Result<()> {
        let unplayed = self.store.unplayed().await?;
        let count = |filter: Filter| -> usize {
            unplayed
                .iter()
                .filter(|&&(topics, task, _)| filter.accepts(topics, task))
                .map(|kind| kind.2)
                .sum()
        };
        let kinds =
            Lesson::all().map(Lesson::filter).chain(Topic::ALL.map(|topic| Filter::of(&[topic])));
        match kinds.min_by_key(|&filter| count(filter)).filter(|&filter| count(filter) < STOCK) {
            Some(filter) => self.make(filter, BATCH).await,
            None => Ok(()),
        }
    }

    /// Makes and stores from one to `count` puzzles that `filter` accepts.
    async fn make(&self, filter: Filter, count: usize) -> Result<()> {
        let drafts = self.workers.solve(Urgency::Page, move |budget| {
            let rng = &mut rand::rng();
            let mut drafts = vec![puzzle::make(filter, rng, budget)?];
            budget.lend(STEPS_PER_BATCH, |budget| {
                drafts.extend((1..count).map_while(|_| puzzle::make(filter, rng, budget).ok()));
            });
            Ok(drafts)
        });
        let named: Vec<_> = drafts.await?.into_iter().map(|draft| (new_token(), draft)).collect();
        Ok(self.store.add_puzzles(&named).await?)
    }

    /// Returns the puzzle nearest to `rating` that `filter` accepts and the player has not tried, leaving out `except`.
    pub(super) async fn choose(
        &self,
        player: Option<PlayerId>,
        filter: Filter,
        rating: f64,
        except: Option<Token>,
    ) -> Result<Puzzle> {
        let nearest = |filter| self.store.nearest_untried(player, filter, rating, except);
        let found = nearest(filter).await?;
        let gap = |other: f64| (other - rating).abs();
        if let Some(puzzle) =
            found.as_ref().filter(|puzzle| gap(puzzle.rating.points) <= MAX_RATING_GAP)
        {
            return Ok(puzzle.clone());
        }
        // A puzzle is made only if the most suitable theme has none left, so that asking again cannot fill the disk.
        let suitable = filter
            .any_of
            .iter()
            .filter(|&topic| topic != Topic::BestGuess || filter.task.is_none());
        let topic =
            suitable.min_by(|a, b| gap(a.typical_rating()).total_cmp(&gap(b.typical_rating())));
        let narrow = Filter {
            any_of: topic.map_or(filter.any_of, |topic| Filter::of(&[topic]).any_of),
            ..filter
        };
        if nearest(narrow).await?.is_none() {
            self.make(narrow, 1).await?;
            return nearest(filter).await?.ok_or(Error::Busy);
        }
        found.ok_or(Error::Busy)
    }
}

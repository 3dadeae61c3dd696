//! Solver work, kept off the async threads and bounded.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{Error, Result};
use crate::solver::Budget;

/// A few milliseconds: enough for a hint, or for nearly any standard no-guess board.
const INSTANT_STEPS: usize = 400_000;
/// Some tens of milliseconds: enough for a review, or a large no-guess board.
const QUICK_STEPS: usize = 8_000_000;

/// A lane for each size of job, so that an everyday one never waits behind somebody's hardest.
pub struct Jobs {
    lanes: [Lane; 3],
}

impl Default for Jobs {
    fn default() -> Self {
        Self {
            lanes: [
                Lane::new(INSTANT_STEPS, 512),
                Lane::new(QUICK_STEPS, 64),
                Lane::new(Budget::FULL, 4),
            ],
        }
    }
}

impl Jobs {
    /// Runs `work` in each lane in turn, until it has had budget enough or the most there is.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Budget) -> T + Send + Sync + 'static,
    ) -> Result<T> {
        let work = Arc::new(work);
        let [smaller @ .., largest] = &self.lanes;
        for lane in smaller {
            if let (outcome, true) = lane.run(Arc::clone(&work)).await? {
                return Ok(outcome);
            }
        }
        Ok(largest.run(work).await?.0)
    }
}

/// Runs one job at a time, and turns away any that would have to wait too long.
struct Lane {
    steps: usize,
    places: Arc<Semaphore>,
    turn: Arc<Semaphore>,
}

impl Lane {
    fn new(steps: usize, places: usize) -> Self {
        Self { steps, places: Arc::new(Semaphore::new(places)), turn: Arc::new(Semaphore::new(1)) }
    }

    /// The outcome, and whether the budget was enough.
    async fn run<T: Send + 'static>(
        &self,
        work: Arc<impl Fn(&mut Budget) -> T + Send + Sync + 'static>,
    ) -> Result<(T, bool)> {
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| Error::Busy)?;
        let turn = Arc::clone(&self.turn).acquire_owned().await.map_err(|_| Error::Busy)?;
        let mut budget = Budget::of(self.steps);
        // The permits go with the job, which runs on even if its request is dropped.
        let job = move || {
            let _held = (place, turn);
            (work(&mut budget), !budget.is_spent())
        };
        Ok(tokio::task::spawn_blocking(job).await?)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::RwLock;

    use futures_util::future::select_all;

    use super::*;

    #[tokio::test]
    #[expect(clippy::await_holding_lock, reason = "the lock is what keeps the hard jobs running")]
    async fn hard_jobs_are_limited_and_hold_up_no_easy_one() {
        let (jobs, gate) = (Jobs::default(), Arc::new(RwLock::new(())));
        let _shut = gate.write().unwrap();
        let gate = Arc::clone(&gate);
        let hard =
            move |budget: &mut Budget| budget.spend(QUICK_STEPS + 1).map(|()| drop(gate.read()));
        let (fifth, _, _four_waiting) =
            select_all((0..5).map(|_| Box::pin(jobs.run(hard.clone())))).await;
        assert!(matches!(fifth, Err(Error::Busy)));
        assert_eq!(jobs.run(|budget| budget.spend(1)).await.unwrap(), Ok(()));
    }
}

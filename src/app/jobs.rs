//! Solver work, kept off the async threads and bounded.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::{Error, Result};
use crate::solver::Budget;

/// Enough for nearly all work on the standard sizes: some tens of milliseconds.
const QUICK_STEPS: usize = 4_000_000;

/// Two lanes, so that an everyday job never waits behind somebody's hardest board.
pub struct Jobs {
    quick: Lane,
    slow: Lane,
}

impl Default for Jobs {
    fn default() -> Self {
        Self { quick: Lane::new(256), slow: Lane::new(4) }
    }
}

impl Jobs {
    /// Runs `work` on a small budget. If that fails, runs it again on the full one.
    pub async fn run<T, E>(
        &self,
        work: impl Fn(&mut Budget) -> std::result::Result<T, E> + Clone + Send + 'static,
    ) -> Result<std::result::Result<T, E>>
    where
        T: Send + 'static,
        E: Send + 'static,
    {
        let first_try = work.clone();
        let (outcome, budget) = self.quick.run(Budget::of(QUICK_STEPS), first_try).await?;
        if outcome.is_ok() || !budget.is_spent() {
            return Ok(outcome);
        }
        Ok(self.slow.run(Budget::full(), work).await?.0)
    }
}

/// Runs one job at a time, and turns away any that would have to wait too long.
struct Lane {
    places: Arc<Semaphore>,
    turn: Arc<Semaphore>,
}

impl Lane {
    fn new(places: usize) -> Self {
        Self { places: Arc::new(Semaphore::new(places)), turn: Arc::new(Semaphore::new(1)) }
    }

    async fn run<T: Send + 'static>(
        &self,
        mut budget: Budget,
        work: impl FnOnce(&mut Budget) -> T + Send + 'static,
    ) -> Result<(T, Budget)> {
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| Error::Busy)?;
        let turn = Arc::clone(&self.turn).acquire_owned().await.map_err(|_| Error::Busy)?;
        // The permits go with the job, which runs on even if its request is dropped.
        let job = move || {
            let _held = (place, turn);
            (work(&mut budget), budget)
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

//! The solver's worker pool. Each job runs on the worker with the smallest budget that is enough for it.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::SemaphorePermit;

use super::quota::WorkQuota;
use super::worker::{LOW_PRIORITY, Worker};
use crate::app::error::{Error, Result};
use crate::engine::solver::Budget;

/// The most units of work for a job on the small-job solver thread. They take a few milliseconds, enough for a hint.
const INSTANT_STEPS: usize = 400_000;
/// The most units of work for a job on the medium-job solver thread. They take tens of milliseconds, enough to review a
/// game or to generate a large board that needs no guessing.
const QUICK_STEPS: usize = 8_000_000;

/// A client that is over its rate limit for solver work may still run small jobs if the limit will clear within this
/// time. This keeps one player's hard board from blocking hints for others at the same IP address.
const INSTANT_CREDIT: Duration = Duration::from_secs(10);

/// What is waiting for a solver job: a click, which needs a fast answer, or a page load.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    Click,
    /// A page load is waiting for this solver job, so it skips the solver thread that is reserved for clicks.
    Page,
}

/// One solver worker for each size of job, so that a small job never waits behind a very hard one.
pub struct SolverPool {
    /// The solver threads for small, medium and large jobs, each as `(most units of work per job, thread)`.
    workers: [(usize, Worker); 3],
}

impl Default for SolverPool {
    fn default() -> Self {
        Self {
            workers: [
                // Players' moves wait for this worker, so it runs at normal priority.
                (INSTANT_STEPS, Worker::new(512, 0)),
                (QUICK_STEPS, Worker::new(64, LOW_PRIORITY)),
                (Budget::FULL, Worker::new(4, LOW_PRIORITY)),
            ],
        }
    }
}

impl SolverPool {
    /// Runs `work` on a solver thread, and charges the work done to `quota`. If `work` reaches that thread's work
    /// limit, it is run again on the thread with the next higher limit.
    pub async fn run<T: Send + 'static>(
        &self,
        urgency: Urgency,
        quota: Option<&Arc<WorkQuota>>,
        work: impl Fn(&mut Budget) -> T + Send + Sync + 'static,
    ) -> Result<T> {
        let work = Arc::new(work);
        let mut size = usize::from(urgency == Urgency::Page);
        loop {
            let (steps, ref worker) = self.workers[size];
            let _turn = match quota {
                Some(quota) => Some(take_turn(quota, size).await?),
                None => None,
            };
            let (work, quota) = (Arc::clone(&work), quota.cloned());
            // The quota is charged on the worker's thread, so that a client cannot avoid the charge by disconnecting.
            let attempt = move || {
                let mut budget = Budget::of(steps);
                let outcome = work(&mut budget);
                quota.map(|quota| quota.steps.charge(steps - budget.steps_left()));
                (outcome, budget.is_spent())
            };
            let (outcome, is_spent) = worker.run(attempt).await?;
            size += 1;
            if !is_spent || size == self.workers.len() {
                return Ok(outcome);
            }
        }
    }
}

async fn take_turn(quota: &WorkQuota, size: usize) -> Result<SemaphorePermit<'_>> {
    let turn = quota.turns[size].acquire().await.map_err(|_| Error::Busy)?;
    let credit = if size == 0 { INSTANT_CREDIT } else { Duration::ZERO };
    match quota.steps.debt().saturating_sub(credit) {
        Duration::ZERO => Ok(turn),
        wait => Err(Error::TooMuchWork { seconds: wait.as_secs() + 1 }),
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
        let (jobs, gate) = (SolverPool::default(), Arc::new(RwLock::new(())));
        let _shut = gate.write().unwrap();
        let gate = Arc::clone(&gate);
        let hard =
            move |budget: &mut Budget| budget.spend(QUICK_STEPS + 1).map(|()| drop(gate.read()));
        // One runs and four wait.
        let (sixth, _, _others) =
            select_all((0..6).map(|_| Box::pin(jobs.run(Urgency::Click, None, hard.clone()))))
                .await;
        assert!(matches!(sixth, Err(Error::Busy)));
        assert_eq!(jobs.run(Urgency::Click, None, |budget| budget.spend(1)).await.unwrap(), Ok(()));
    }

    #[tokio::test]
    async fn a_client_in_debt_loses_hard_jobs_first_and_costs_another_nothing() {
        let (jobs, greedy, other) = (SolverPool::default(), Arc::default(), Arc::default());
        let refusal = async |client: &Arc<WorkQuota>, steps: usize| {
            for _ in 0..10_000 {
                if let Err(error) =
                    jobs.run(Urgency::Click, Some(client), move |budget| budget.spend(steps)).await
                {
                    return error;
                }
            }
            panic!("never refused")
        };
        assert!(matches!(refusal(&greedy, Budget::FULL).await, Error::TooMuchWork { .. }));
        assert!(jobs.run(Urgency::Click, Some(&greedy), |budget| budget.spend(1)).await.is_ok());
        greedy.steps.charge(100 * Budget::FULL);
        assert!(jobs.run(Urgency::Click, Some(&greedy), |budget| budget.spend(1)).await.is_err());
        assert!(
            jobs.run(Urgency::Click, Some(&other), |budget| budget.spend(Budget::FULL))
                .await
                .is_ok()
        );
    }
}

//! Solver jobs, each run in the smallest lane whose budget is enough.

use std::sync::Arc;

use super::lane::{LOW_PRIORITY, Lane};
use crate::app::error::Result;
use crate::solver::Budget;

/// A few milliseconds: enough for a hint, or for nearly any standard no-guess board.
const INSTANT_STEPS: usize = 400_000;
/// Some tens of milliseconds: enough for a review, or a large no-guess board.
const QUICK_STEPS: usize = 8_000_000;

/// A lane for each size of job, so that an everyday one never waits behind somebody's hardest.
pub struct Jobs {
    /// Each with its budget of steps.
    lanes: [(usize, Lane); 3],
}

impl Default for Jobs {
    fn default() -> Self {
        Self {
            lanes: [
                // Players' moves wait for this lane, so it runs at normal priority.
                (INSTANT_STEPS, Lane::new(512, 0)),
                (QUICK_STEPS, Lane::new(64, LOW_PRIORITY)),
                (Budget::FULL, Lane::new(4, LOW_PRIORITY)),
            ],
        }
    }
}

impl Jobs {
    /// Runs `work` on the smallest budget. Whenever it spends all of one, it is run again from the
    /// start, in the next lane.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl Fn(&mut Budget) -> T + Send + Sync + 'static,
    ) -> Result<T> {
        let work = Arc::new(work);
        let attempt = |steps| {
            let (work, mut budget) = (Arc::clone(&work), Budget::of(steps));
            move || (work(&mut budget), budget.is_spent())
        };
        let [smaller @ .., (most_steps, largest)] = &self.lanes;
        for (steps, lane) in smaller {
            if let (outcome, false) = lane.run(attempt(*steps)).await? {
                return Ok(outcome);
            }
        }
        Ok(largest.run(attempt(*most_steps)).await?.0)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::RwLock;

    use futures_util::future::select_all;

    use super::*;
    use crate::app::Error;

    #[tokio::test]
    #[expect(clippy::await_holding_lock, reason = "the lock is what keeps the hard jobs running")]
    async fn hard_jobs_are_limited_and_hold_up_no_easy_one() {
        let (jobs, gate) = (Jobs::default(), Arc::new(RwLock::new(())));
        let _shut = gate.write().unwrap();
        let gate = Arc::clone(&gate);
        let hard =
            move |budget: &mut Budget| budget.spend(QUICK_STEPS + 1).map(|()| drop(gate.read()));
        // One runs and four wait.
        let (sixth, _, _others) =
            select_all((0..6).map(|_| Box::pin(jobs.run(hard.clone())))).await;
        assert!(matches!(sixth, Err(Error::Busy)));
        assert_eq!(jobs.run(|budget| budget.spend(1)).await.unwrap(), Ok(()));
    }
}

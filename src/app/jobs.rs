//! Solver work, kept off the async threads and bounded.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use tokio::sync::oneshot;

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
                // Moves wait for this lane, so it gives way to nothing.
                Lane::new(INSTANT_STEPS, 512, 0),
                Lane::new(QUICK_STEPS, 64, 10),
                Lane::new(Budget::FULL, 4, 15),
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

/// A thread that runs one job at a time, and turns away any that would have to wait too long.
struct Lane {
    steps: usize,
    queue: SyncSender<Box<dyn FnOnce() + Send>>,
}

impl Lane {
    fn new(steps: usize, places: usize, niceness: i32) -> Self {
        let (queue, jobs) = sync_channel::<Box<dyn FnOnce() + Send>>(places);
        thread::spawn(move || {
            give_way(niceness);
            for job in jobs {
                // The panic is printed, and whoever waits for the job learns that it has gone.
                catch_unwind(AssertUnwindSafe(job)).ok();
            }
        });
        Self { steps, queue }
    }

    /// The outcome, and whether the budget was enough.
    async fn run<T: Send + 'static>(
        &self,
        work: Arc<impl Fn(&mut Budget) -> T + Send + Sync + 'static>,
    ) -> Result<(T, bool)> {
        let (reply, outcome) = oneshot::channel();
        let mut budget = Budget::of(self.steps);
        let job = move || {
            if !reply.is_closed() {
                reply.send((work(&mut budget), !budget.is_spent())).ok();
            }
        };
        self.queue.try_send(Box::new(job)).map_err(|_| Error::Busy)?;
        outcome.await.map_err(|_| Error::Panicked)
    }
}

/// Lets moves go first on a busy core. Only on Linux does a thread have a niceness of its own.
fn give_way(niceness: i32) {
    #[cfg(target_os = "linux")]
    rustix::process::nice(niceness).ok();
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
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
        // One runs and four wait.
        let (sixth, _, _others) =
            select_all((0..6).map(|_| Box::pin(jobs.run(hard.clone())))).await;
        assert!(matches!(sixth, Err(Error::Busy)));
        assert_eq!(jobs.run(|budget| budget.spend(1)).await.unwrap(), Ok(()));
    }

    #[tokio::test]
    async fn a_panic_fails_only_its_own_job() {
        let jobs = Jobs::default();
        assert!(matches!(jobs.run::<()>(|_| panic!("on purpose")).await, Err(Error::Panicked)));
        assert_eq!(jobs.run(|_| 1).await.unwrap(), 1);
    }
}

//! A worker thread that runs one job at a time, and rejects new jobs while its queue is full.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;

use tokio::sync::oneshot;

use crate::app::error::{Error, Result};

/// The Unix nice value for background threads, which gives them a quarter of a busy core. With much less, a job that
/// needs a second of CPU time would not finish before its request timed out.
pub const LOW_PRIORITY: i32 = 5;

pub struct Worker(SyncSender<Box<dyn FnOnce() + Send>>);

impl Worker {
    /// Starts a worker thread that can queue `places` jobs. A higher `niceness` (Unix nice value) lowers its priority.
    pub fn new(places: usize, niceness: i32) -> Self {
        let (queue, jobs) = sync_channel::<Box<dyn FnOnce() + Send>>(places);
        thread::spawn(move || {
            lower_priority(niceness);
            for job in jobs {
                // A job that panics must not end the thread. It drops its reply, which its caller
                // sees as `Error::Panicked`.
                catch_unwind(AssertUnwindSafe(job)).ok();
            }
        });
        Self(queue)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        let job = move || {
            if !reply.is_closed() {
                reply.send(work()).ok();
            }
        };
        self.0.try_send(Box::new(job)).map_err(|_| Error::Busy)?;
        outcome.await.map_err(|_| Error::Panicked)
    }
}

/// Lowers the priority of the calling thread. Only on Linux does a thread have a niceness of its own.
pub fn lower_priority(niceness: i32) {
    #[cfg(target_os = "linux")]
    rustix::process::nice(niceness).ok();
    #[cfg(not(target_os = "linux"))]
    let _ = niceness;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_fails_only_its_own_job() {
        let worker = Worker::new(1, 0);
        assert!(matches!(worker.run::<()>(|| panic!("on purpose")).await, Err(Error::Panicked)));
        assert_eq!(worker.run(|| 1).await.unwrap(), 1);
    }
}

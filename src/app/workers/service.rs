//! The [`Workers`] service.

use std::sync::Arc;

use super::quota::{UploadLimits, WorkQuota};
use super::solver::{SolverPool, Urgency};
use super::worker::{LOW_PRIORITY, Worker};
use crate::app::error::{Error, Result};
use crate::engine::solver::{self, Budget};

/// Runs heavy work off the threads that answer requests, and charges it to one client.
pub struct Workers {
    pub(in crate::app) pools: Arc<Pools>,
    /// The client's quota, or `None` if the work is the server's own or rate limits are off.
    pub(in crate::app) quota: Option<Arc<WorkQuota>>,
}

/// The worker threads and site-wide upload limits that all clients share.
pub struct Pools {
    solver: SolverPool,
    background: Worker,
    uploads: UploadLimits,
}

impl Default for Pools {
    fn default() -> Self {
        let background = Worker::new(256, LOW_PRIORITY);
        Self { solver: SolverPool::default(), background, uploads: UploadLimits::for_site() }
    }
}

impl Workers {
    /// Runs `work` on a solver thread. If `work` exhausts its budget of steps, it is run again with a larger one.
    pub(in crate::app) async fn solve<T: Send + 'static>(
        &self,
        urgency: Urgency,
        work: impl Fn(&mut Budget) -> solver::Result<T> + Send + Sync + 'static,
    ) -> Result<T> {
        self.pools.solver.run(urgency, self.quota.as_ref(), work).await?.map_err(Error::Solver)
    }

    /// Runs `work` on a thread of low priority. This is for work that needs no solver but could still
    /// delay other players' moves, such as rendering a long review.
    pub async fn in_background<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        self.pools.background.run(work).await
    }

    /// Counts work against a client's rate limit. The amount is the bytes of HTML that take as long to render.
    pub fn charge(&self, bytes: usize) {
        self.quota.as_ref().map(|quota| quota.bytes.charge(bytes));
    }

    /// Counts the work of rendering `bytes` of HTML against a client's rate limit, and waits until it is within it.
    pub async fn throttle(&self, bytes: usize) {
        if let Some(quota) = &self.quota {
            quota.bytes.pay(bytes).await;
        }
    }

    /// Returns the limits on concurrent uploads and their disk space: first this address's, then the whole site's.
    pub(in crate::app) fn upload_limits(&self) -> impl Iterator<Item = &UploadLimits> {
        self.quota.iter().map(|quota| &quota.uploads).chain([&self.pools.uploads])
    }

    /// Charges for `bytes` of recordings that are about to be read. Fails if the client is over its limit.
    pub(in crate::app) fn charge_upload(&self, bytes: usize) -> Result<()> {
        let Some(quota) = &self.quota else { return Ok(()) };
        if let debt @ 1.. = quota.uploaded.debt().as_secs() {
            return Err(Error::TooMuchUploaded { seconds: debt + 1 });
        }
        quota.uploaded.charge(bytes);
        Ok(())
    }
}

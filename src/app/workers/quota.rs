//! Per-client quotas on work. Work is charged after it is done, when its cost is known.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::Instant;

/// The units of solver work (steps) that one client may use per second, which take about a quarter of a CPU core.
const STEPS_A_SECOND: f64 = 30e6;
/// The most units of solver work that one client may use in a burst: enough for four of the hardest jobs.
const STEPS_AT_ONCE: f64 = 400e6;
/// The rate limit for one client address, in bytes of rendered HTML per second. It is twice what 200 fast players need.
const BYTES_A_SECOND: f64 = 16e6;
const BYTES_AT_ONCE: f64 = 48e6;

/// The most bytes that one client may upload in a burst, counted after decompression.
const UPLOADED_AT_ONCE: f64 = 1e9;
const UPLOADED_A_SECOND: f64 = 2e6 / 60.0;

pub struct WorkQuota {
    pub uploads: UploadLimits,
    pub uploaded: Bucket,
    /// The rate limiter for this client's solver work, measured in the solver's own work units (steps).
    pub steps: Bucket,
    /// The rate limit on all work but the solver's. Its unit is the work of rendering one byte of HTML.
    pub bytes: Bucket,
    /// Limits a client to one job at a time on each of the three solver threads, with one semaphore per thread.
    pub(super) turns: [Semaphore; 3],
}

impl Default for WorkQuota {
    fn default() -> Self {
        Self {
            uploads: UploadLimits::for_address(),
            uploaded: Bucket::new(UPLOADED_AT_ONCE, UPLOADED_A_SECOND),
            steps: Bucket::new(STEPS_AT_ONCE, STEPS_A_SECOND),
            bytes: Bucket::new(BYTES_AT_ONCE, BYTES_A_SECOND),
            turns: std::array::from_fn(|_| Semaphore::new(1)),
        }
    }
}

/// The unit in which uploads' temporary storage is counted. Every file takes at least one block, which also bounds the
/// memory that file names take.
pub const BLOCK_BYTES: u64 = 64 << 10;
const BLOCKS_PER_MB: usize = 16;

/// The limits on concurrent uploads and their temporary storage. Each client has a set, and so has the whole site.
pub struct UploadLimits {
    /// Permits for uploads that are arriving, queued or being imported. Further uploads wait.
    pub places: Arc<Semaphore>,
    /// One permit per 64 KiB of temporary disk space for uploads. An upload that cannot get enough is refused.
    pub blocks: Arc<Semaphore>,
    /// Permits for uploads that are being imported. Further uploads wait.
    pub imports: Arc<Semaphore>,
}

impl UploadLimits {
    /// Returns one client address's upload limits. It may run only one import at a time, so that others get a turn.
    pub fn for_address() -> Self {
        Self::new(32, 512 * BLOCKS_PER_MB, 1)
    }

    pub fn for_site() -> Self {
        Self::new(256, 2048 * BLOCKS_PER_MB, 4)
    }

    fn new(places: usize, blocks: usize, imports: usize) -> Self {
        let [places, blocks, imports] = [places, blocks, imports].map(Semaphore::new).map(Arc::new);
        Self { places, blocks, imports }
    }
}

/// A token-bucket rate limiter. Unlike the `governor` crate's, it can go into debt, so work can be charged afterwards.
pub struct Bucket {
    per_second: f64,
    /// The time that the token bucket takes to refill from empty to full.
    depth: Duration,
    full_at: Mutex<Instant>,
}

impl Bucket {
    fn new(at_once: f64, per_second: f64) -> Self {
        let depth = Duration::from_secs_f64(at_once / per_second);
        Self { per_second, depth, full_at: Mutex::new(Instant::now()) }
    }

    /// Takes `amount` tokens from this token-bucket rate limiter, and returns how long its balance will stay negative.
    #[expect(clippy::cast_precision_loss, reason = "no charge comes near 2^53")]
    pub fn charge(&self, amount: usize) -> Duration {
        let now = Instant::now();
        let mut full_at = self.full_at.lock().unwrap_or_else(PoisonError::into_inner);
        *full_at = now.max(*full_at) + Duration::from_secs_f64(amount as f64 / self.per_second);
        (*full_at - now).saturating_sub(self.depth)
    }

    pub fn debt(&self) -> Duration {
        self.charge(0)
    }

    /// Takes `amount` tokens from this token-bucket rate limiter, and waits until its balance is no longer negative.
    pub async fn pay(&self, amount: usize) {
        let debt = self.charge(amount);
        if !debt.is_zero() {
            tokio::time::sleep(debt).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_bucket_holds_only_its_depth_and_pays_off_debt_at_its_rate() {
        let bucket = Bucket::new(100.0, 10.0);
        tokio::time::advance(Duration::from_hours(1)).await;
        assert_eq!(bucket.charge(100), Duration::ZERO);
        assert_eq!(bucket.charge(30), Duration::from_secs(3));
        let start = Instant::now();
        bucket.pay(10).await;
        assert_eq!((start.elapsed().as_secs(), bucket.debt()), (4, Duration::ZERO));
    }
}

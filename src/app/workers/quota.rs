//! How much work one client may cause. Work is charged after it is done, when its cost is known.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::Instant;

/// About a quarter of a core.
const STEPS_A_SECOND: f64 = 30e6;
/// Four of the hardest jobs.
const STEPS_AT_ONCE: f64 = 400e6;
/// Twice what a school of 200 fast players is sent, before compression.
const BYTES_A_SECOND: f64 = 16e6;
const BYTES_AT_ONCE: f64 = 48e6;

/// Bytes of recordings, unpacked: 1 GB at once, and then 2 MB a minute.
const UPLOADED_AT_ONCE: f64 = 1e9;
const UPLOADED_A_SECOND: f64 = 2e6 / 60.0;

pub struct WorkQuota {
    pub uploads: UploadLimits,
    pub uploaded: Bucket,
    /// In the solver's steps.
    pub steps: Bucket,
    /// All other work, in the bytes of a page that would cost as much to draw.
    pub bytes: Bucket,
    /// One job in each lane at a time, so that another client's waits for at most one of them.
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

/// Temporary storage is counted in blocks. Every file takes at least one, which also bounds the memory
/// that the files' names take.
pub const BLOCK_BYTES: u64 = 64 << 10;
const BLOCKS_PER_MB: usize = 16;

/// What uploads may hold at one time. Each client has a set of these limits, and so has the site.
pub struct UploadLimits {
    /// Uploads that are arriving, waiting or being imported. Any more wait.
    pub places: Arc<Semaphore>,
    /// Blocks of temporary storage. An upload that needs more is refused.
    pub blocks: Arc<Semaphore>,
    /// Uploads that are being imported. Any more wait.
    pub imports: Arc<Semaphore>,
}

impl UploadLimits {
    /// One import at a time leaves the site's other turns to other addresses.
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

/// A token bucket that can go into debt, which those of `governor` cannot.
pub struct Bucket {
    per_second: f64,
    /// How long it takes to fill.
    depth: Duration,
    full_at: Mutex<Instant>,
}

impl Bucket {
    fn new(at_once: f64, per_second: f64) -> Self {
        let depth = Duration::from_secs_f64(at_once / per_second);
        Self { per_second, depth, full_at: Mutex::new(Instant::now()) }
    }

    /// Returns how long it will then be in debt.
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

    /// Charges it, and waits until that is paid off.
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

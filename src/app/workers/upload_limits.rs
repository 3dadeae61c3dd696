//! What uploads may hold at one time. Each address has a set of these limits, and the site has one.

use std::sync::Arc;

use tokio::sync::Semaphore;

/// Temporary storage is counted in blocks. Every file takes at least one, which also bounds the memory
/// that the files' names take.
pub const BLOCK_BYTES: u64 = 64 << 10;
const BLOCKS_PER_MB: usize = 16;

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

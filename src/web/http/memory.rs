//! Limits on the memory that buffered bodies take, since a client may send and read as slowly as it likes.

use std::sync::Arc;

use axum::body::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

const FOR_ALL: usize = 48 << 20;
const FOR_ONE: usize = 20 << 20;

/// The memory budgets for buffered HTTP bodies, as semaphores of bytes: first the whole site's, then one client's.
#[derive(Clone)]
pub struct Memory([Arc<Semaphore>; 2]);

/// A reservation of bytes against a memory limit. Dropping it releases them.
pub struct Held(
    #[expect(dead_code, reason = "dropping them is their use")] [OwnedSemaphorePermit; 2],
);

impl Memory {
    /// Creates the site-wide limit on bytes buffered in memory.
    pub fn whole() -> Self {
        Self([FOR_ALL, FOR_ALL].map(|bytes| Arc::new(Semaphore::new(bytes))))
    }

    pub fn part(&self) -> Self {
        Self([Arc::clone(&self.0[0]), Arc::new(Semaphore::new(FOR_ONE))])
    }

    /// Reserves `bytes` of memory against the site's limit and the client's. `None` if either would be exceeded.
    pub fn hold(&self, bytes: usize) -> Option<Held> {
        let take = |pool: Arc<Semaphore>| pool.try_acquire_many_owned(bytes.try_into().ok()?).ok();
        let [all, one] = self.0.clone().map(take);
        Some(Held([all?, one?]))
    }

    /// Counts `bytes` against the site's and the client's memory limits until they are dropped. `None` if over either.
    pub fn keep(&self, bytes: Bytes) -> Option<Bytes> {
        Some(Bytes::from_owner(HeldBytes { _held: self.hold(bytes.len())?, bytes }))
    }
}

struct HeldBytes {
    bytes: Bytes,
    _held: Held,
}

impl AsRef<[u8]> for HeldBytes {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_client_has_its_part_until_its_bytes_are_gone() {
        let whole = Memory::whole();
        let (greedy, other) = (whole.part(), whole.part());
        let unsent = greedy.keep(vec![0; FOR_ONE].into()).unwrap().slice(..1);
        assert!(greedy.hold(1).is_none() && other.hold(FOR_ONE).is_some());
        assert!(whole.hold(FOR_ALL).is_none());
        drop(unsent);
        assert!(greedy.hold(FOR_ONE).is_some() && whole.hold(FOR_ALL).is_some());
    }
}

//! A size-limited cache of recent games, with one lock for each game.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

use crate::model::Token;

/// The memory limit of the cache of games in play, about 5,000 Expert games. An evicted game is reloaded when needed.
const MAX_BYTES: usize = 24 << 20;
/// The estimated fixed memory cost, in bytes, of one entry in the game cache. The game's own size is added to it.
const ENTRY_BYTES: usize = 1024;

/// A cache of games that never evicts a locked one. With a general-purpose cache, evicting a game while a request holds
/// it would let the next request load a second copy, and the two would race.
pub struct GameCache<T> {
    entries: Mutex<CachedGames<T>>,
}

struct CachedGames<T> {
    by_id: HashMap<Token, CachedGame<T>>,
    bytes: usize,
}

struct CachedGame<T> {
    game: Arc<AsyncMutex<Option<T>>>,
    last_used: Instant,
    bytes: usize,
}

/// A guard on a game's lock. It holds the game if the game is cached.
pub type Locked<T> = OwnedMutexGuard<Option<T>>;

impl<T> Default for GameCache<T> {
    fn default() -> Self {
        Self { entries: Mutex::new(CachedGames { by_id: HashMap::new(), bytes: 0 }) }
    }
}

impl<T> GameCache<T> {
    pub async fn lock(&self, id: Token) -> Locked<T> {
        let game = Arc::clone(&self.entries().entry(id).game);
        game.lock_owned().await
    }

    /// Puts `game`, which takes about `bytes` of memory, in the in-memory game cache, and releases the game's lock.
    pub fn keep(&self, id: Token, mut locked: Locked<T>, game: T, bytes: usize) {
        *locked = Some(game);
        let mut entries = self.entries();
        let before = std::mem::replace(&mut entries.entry(id).bytes, ENTRY_BYTES + bytes);
        entries.bytes = entries.bytes + ENTRY_BYTES + bytes - before;
    }

    fn entries(&self) -> MutexGuard<'_, CachedGames<T>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> CachedGames<T> {
    fn entry(&mut self, id: Token) -> &mut CachedGame<T> {
        if self.bytes > MAX_BYTES {
            self.forget_oldest_quarter();
        }
        let last_used = Instant::now();
        let entry = self.by_id.entry(id).or_insert_with(|| {
            self.bytes += ENTRY_BYTES;
            CachedGame { game: Arc::default(), last_used, bytes: ENTRY_BYTES }
        });
        entry.last_used = last_used;
        entry
    }

    fn forget_oldest_quarter(&mut self) {
        let mut times: Vec<Instant> = self.by_id.values().map(|entry| entry.last_used).collect();
        let (_, &mut cutoff, _) = times.select_nth_unstable(self.by_id.len() / 4);
        self.by_id
            .retain(|_, entry| entry.last_used > cutoff || Arc::strong_count(&entry.game) > 1);
        self.bytes = self.by_id.values().map(|entry| entry.bytes).sum();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::new_token;

    #[tokio::test]
    async fn idle_games_are_forgotten_by_size_but_never_one_in_use() {
        let cache = GameCache::default();
        let (busy, idle) = (new_token(), new_token());
        let held = cache.lock(busy).await;
        cache.keep(idle, cache.lock(idle).await, "idle", 0);
        assert_eq!(*cache.lock(idle).await, Some("idle"));
        for id in std::iter::repeat_with(new_token).take(1000) {
            cache.keep(id, cache.lock(id).await, "large", MAX_BYTES / 100);
        }
        assert!(cache.entries().by_id.len() <= 102);
        assert!(Arc::ptr_eq(&cache.entries().entry(busy).game, OwnedMutexGuard::mutex(&held)));
        assert_eq!(*cache.lock(idle).await, None);
    }
}

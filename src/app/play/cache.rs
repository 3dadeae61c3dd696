//! One lock for each game in use, and a bounded memory of recent games.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

use crate::model::Token;

/// About 5,000 Expert games. Any other is replayed from its log when it is next needed.
const MAX_BYTES: usize = 24 << 20;
/// What a table takes, apart from its game's squares.
const TABLE_BYTES: usize = 1024;

/// A general cache will not do here: evicting a game while a request holds it would let the
/// next request load a second copy, and the two would race.
pub struct Tables<T> {
    room: Mutex<Room<T>>,
}

struct Room<T> {
    tables: HashMap<Token, Table<T>>,
    bytes: usize,
}

struct Table<T> {
    game: Arc<AsyncMutex<Option<T>>>,
    last_used: Instant,
    bytes: usize,
}

/// Sole use of a game's table, which is empty if the game is not in memory.
pub type Seat<T> = OwnedMutexGuard<Option<T>>;

impl<T> Default for Tables<T> {
    fn default() -> Self {
        Self { room: Mutex::new(Room { tables: HashMap::new(), bytes: 0 }) }
    }
}

impl<T> Tables<T> {
    pub async fn sit(&self, id: &Token) -> Seat<T> {
        let game = Arc::clone(&self.room().table(id).game);
        game.lock_owned().await
    }

    /// Leaves a game of this size on its table.
    pub fn keep(&self, id: &Token, mut seat: Seat<T>, game: T, bytes: usize) {
        *seat = Some(game);
        let mut room = self.room();
        let before = std::mem::replace(&mut room.table(id).bytes, TABLE_BYTES + bytes);
        room.bytes = room.bytes + TABLE_BYTES + bytes - before;
    }

    fn room(&self) -> MutexGuard<'_, Room<T>> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> Room<T> {
    fn table(&mut self, id: &Token) -> &mut Table<T> {
        if self.bytes > MAX_BYTES {
            self.forget_oldest_quarter();
        }
        let last_used = Instant::now();
        let table = self.tables.entry(id.clone()).or_insert_with(|| {
            self.bytes += TABLE_BYTES;
            Table { game: Arc::default(), last_used, bytes: TABLE_BYTES }
        });
        table.last_used = last_used;
        table
    }

    fn forget_oldest_quarter(&mut self) {
        let mut times: Vec<Instant> = self.tables.values().map(|table| table.last_used).collect();
        let (_, &mut cutoff, _) = times.select_nth_unstable(self.tables.len() / 4);
        self.tables
            .retain(|_, table| table.last_used > cutoff || Arc::strong_count(&table.game) > 1);
        self.bytes = self.tables.values().map(|table| table.bytes).sum();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::new_token;

    #[tokio::test]
    async fn idle_games_are_forgotten_by_size_but_never_one_in_use() {
        let tables = Tables::default();
        let (busy, idle) = (new_token(), new_token());
        let held = tables.sit(&busy).await;
        tables.keep(&idle, tables.sit(&idle).await, "idle", 0);
        assert_eq!(*tables.sit(&idle).await, Some("idle"));
        for id in std::iter::repeat_with(new_token).take(1000) {
            tables.keep(&id, tables.sit(&id).await, "large", MAX_BYTES / 100);
        }
        assert!(tables.room().tables.len() <= 102);
        assert!(Arc::ptr_eq(&tables.room().table(&busy).game, OwnedMutexGuard::mutex(&held)));
        assert_eq!(*tables.sit(&idle).await, None);
    }
}

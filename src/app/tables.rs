//! One lock for each game in use, and a bounded memory of recent games.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use tokio::sync::{Mutex as AsyncMutex, OwnedMutexGuard};

use super::Token;

/// How many games stay in memory. Any other is replayed from its log when it is next needed.
const CAPACITY: usize = 4096;

/// A general cache will not do here: evicting a game while a request holds it would let the
/// next request load a second copy, and the two would race.
pub struct Tables<T> {
    tables: Mutex<HashMap<Token, Table<T>>>,
}

struct Table<T> {
    game: Arc<AsyncMutex<Option<T>>>,
    last_used: Instant,
}

impl<T> Default for Tables<T> {
    fn default() -> Self {
        Self { tables: Mutex::default() }
    }
}

impl<T> Tables<T> {
    /// Waits for sole use of a game's table, which is empty if the game is not in memory.
    pub async fn sit(&self, id: &Token) -> OwnedMutexGuard<Option<T>> {
        self.find(id).lock_owned().await
    }

    fn find(&self, id: &Token) -> Arc<AsyncMutex<Option<T>>> {
        let mut tables = self.tables.lock().unwrap_or_else(PoisonError::into_inner);
        if tables.len() >= CAPACITY {
            forget_oldest_quarter(&mut tables);
        }
        let last_used = Instant::now();
        let table =
            tables.entry(id.clone()).or_insert_with(|| Table { game: Arc::default(), last_used });
        table.last_used = last_used;
        Arc::clone(&table.game)
    }
}

fn forget_oldest_quarter<T>(tables: &mut HashMap<Token, Table<T>>) {
    let mut times: Vec<Instant> = tables.values().map(|table| table.last_used).collect();
    let (_, &mut cutoff, _) = times.select_nth_unstable(tables.len() / 4);
    tables.retain(|_, table| table.last_used > cutoff || Arc::strong_count(&table.game) > 1);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::new_token;

    #[tokio::test]
    async fn idle_games_are_forgotten_but_never_one_in_use() {
        let tables = Tables::default();
        let (busy, idle) = (new_token(), new_token());
        let mut held = tables.sit(&busy).await;
        *held = Some("busy");
        *tables.sit(&idle).await = Some("idle");
        for _ in 0..2 * CAPACITY {
            tables.sit(&new_token()).await;
        }
        assert!(tables.tables.lock().unwrap().len() <= CAPACITY);
        assert!(Arc::ptr_eq(&tables.find(&busy), OwnedMutexGuard::mutex(&held)));
        assert_eq!(*tables.sit(&idle).await, None);
    }
}

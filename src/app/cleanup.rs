//! The hourly clean-up.

use std::sync::Arc;
use std::time::Duration;

use super::error::Result;
use super::rooms::Rooms;
use crate::store::Store;

const INTERVAL: Duration = Duration::from_hours(1);
/// After this many days, the clean-up deletes an unstarted game, or an idle race room that is empty or never raced.
const UNUSED_DAYS: i64 = 30;

/// Runs the clean-up at once and then every hour, until the future is dropped. The moves of a game that was not won are
/// deleted after `lost_days` days, or never if that is `None`.
pub async fn keep_tidy(store: Store, rooms: Arc<Rooms>, lost_days: Option<u16>) {
    if let Err(error) = store.players().refold_names().await {
        tracing::error!(%error, "the stored names could not be checked");
    }
    loop {
        if let Err(error) = tidy(&store, &rooms, lost_days).await {
            tracing::error!(%error, "the clean-up failed, and will run again");
        }
        tokio::time::sleep(INTERVAL).await;
    }
}

async fn tidy(store: &Store, rooms: &Rooms, lost_days: Option<u16>) -> Result<()> {
    let today = store.advance_tidy_day(rooms.clock.today()).await?;
    store.clear_expired_sessions(today).await?;
    store.clear_unstarted_boards(today.plus(-UNUSED_DAYS).start()).await?;
    store.clear_empty_challenges().await?;
    rooms.end_rounds_before(rooms.clock.now().minus(INTERVAL)).await?;
    rooms.store.clear_empty_rooms(today.plus(-UNUSED_DAYS).start()).await?;
    if let Some(days) = lost_days {
        store.clear_lost_logs(today.plus(-i64::from(days)).start()).await?;
    }
    store.clear_safety_copies(today)?;
    Ok(store.erase_deleted().await?)
}

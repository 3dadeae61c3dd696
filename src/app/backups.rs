//! The task that makes a backup every day.

use std::path::PathBuf;
use std::time::Duration;

use super::clock::Clock;
use crate::store::Store;

/// How often to look whether a new day has begun. Sleeping until midnight would miss it on a machine that is suspended.
const INTERVAL: Duration = Duration::from_mins(1);
const RETRY_INTERVAL: Duration = Duration::from_hours(1);

/// Makes sure that `folder` has a backup of today, at once and from then on, until the future is dropped.
pub async fn keep_backing_up(store: Store, clock: Clock, folder: PathBuf) {
    loop {
        let outcome = store.back_up(&folder, clock.today()).await;
        if let Err(error) = &outcome {
            tracing::error!(%error, folder = %folder.display(), "the backup failed, and will be tried again in an hour");
        }
        tokio::time::sleep(if outcome.is_ok() { INTERVAL } else { RETRY_INTERVAL }).await;
    }
}

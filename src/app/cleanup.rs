//! The hourly clean-up.

use std::time::Duration;

use super::error::Result;
use super::state::App;

const INTERVAL: Duration = Duration::from_hours(1);
const UNSTARTED_DAYS: i64 = 30;

impl App {
    /// Cleans up now and every hour, until the future is dropped. The moves of a game that was not
    /// won are cleared after `lost_days`, or never if that is `None`.
    pub async fn keep_tidy(self, lost_days: Option<u16>) {
        if let Err(error) = self.store.refold_names().await {
            tracing::error!(error = %error, "the stored names could not be checked");
        }
        loop {
            if let Err(error) = self.tidy(lost_days).await {
                tracing::error!(error = %error, "the clean-up failed, and will run again");
            }
            tokio::time::sleep(INTERVAL).await;
        }
    }

    async fn tidy(&self, lost_days: Option<u16>) -> Result<()> {
        let today = self.store.advance_tidy_day(self.clock.today()).await?;
        self.store.clear_expired_sessions(today).await?;
        self.store.clear_unstarted_boards(today.plus(-UNSTARTED_DAYS).start()).await?;
        self.store.clear_empty_challenges().await?;
        self.end_rounds_before(self.clock.now().minus(INTERVAL)).await?;
        self.store.clear_empty_rooms(today.plus(-UNSTARTED_DAYS).start()).await?;
        if let Some(days) = lost_days {
            self.store.clear_lost_logs(today.plus(-i64::from(days)).start()).await?;
        }
        self.store.clear_safety_copies(today)?;
        Ok(self.store.erase_deleted().await?)
    }
}

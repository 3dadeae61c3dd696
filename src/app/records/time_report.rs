//! Where a player's time goes, over their wins of one kind.

use super::service::Records;
use crate::app::Result;
use crate::engine::coach::Habits;
use crate::engine::rules::Kind;
use crate::model::{Category, Day, PlayerId, Token};

/// How many of a player's latest wins the report covers.
const WINS: u32 = 500;

#[derive(Clone, Debug, Default)]
pub struct TimeReport {
    /// `None` if no win has been measured.
    pub habits: Option<Habits>,
    /// The id and the date of each win that `habits` sums up, oldest first.
    pub wins: Vec<(Token, Day)>,
    /// How many more wins the server has yet to measure.
    pub waiting: usize,
}

impl Records {
    pub(super) async fn time_report(
        &self,
        player: PlayerId,
        category: Category,
    ) -> Result<TimeReport> {
        // Custom boards differ in size, so their times cannot be set side by side.
        let Some(level) = category.level else { return Ok(TimeReport::default()) };
        let all = self.store.timed_wins(player, category, WINS).await?;
        let waiting = all.iter().filter(|win| win.spent.is_none()).count();
        let (wins, spent): (Vec<_>, Vec<_>) =
            all.into_iter().filter_map(|win| Some(((win.id, win.day), win.spent?))).unzip();
        let kind = Kind { variant: category.variant, ..Kind::standard(level) };
        Ok(TimeReport { habits: Habits::of(kind, &spent), wins, waiting })
    }
}

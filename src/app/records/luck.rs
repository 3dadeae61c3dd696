//! A player's wins, beside the wins that their guesses deserved.

use super::service::Records;
use crate::app::Result;
use crate::app::workers::Urgency;
use crate::engine::coach::Risks;
use crate::model::{Category, Ending, GameResult, HistoryQuery, PlayerId};

/// How many of the latest games are looked at.
const GAMES: u32 = 50;

#[derive(Clone, Copy, Debug, Default)]
pub struct Luck {
    /// Those that were played to a win or a loss.
    pub games: u32,
    pub wins: u32,
    pub risks: Risks,
}

impl Luck {
    /// A guess loses its risk's worth of a game on average, so the risks add up to the losses that
    /// were due. Multiplying each game's chances instead would flatter the games that ended early.
    pub fn deserved_wins(self) -> f64 {
        (f64::from(self.games) - self.risks.forced - self.risks.needless).max(0.0)
    }
}

impl Records {
    /// `None` if there is no such game, or if the solver is too busy for now.
    pub(super) async fn luck(&self, player: PlayerId, category: Category) -> Result<Option<Luck>> {
        let latest =
            self.store.history(player, category, HistoryQuery::default(), 0..GAMES).await?;
        let is_played_out = |game: &&GameResult| {
            game.finish.eligibility.in_totals && game.finish.ending != Ending::Abandoned
        };
        let mut luck = Luck::default();
        // Only losses have their moves cleared, so the games before one of those would be mostly wins.
        for game in latest.iter().filter(is_played_out).take_while(|game| game.has_log) {
            let risks = self.risks.get_or_insert_async(&game.id, self.find_risks(player, game));
            let Ok(risks) = risks.await else { return Ok(None) };
            if let Some(Risks { forced, needless }) = risks {
                luck.games += 1;
                luck.wins += u32::from(game.finish.ending == Ending::Won);
                luck.risks.forced += forced;
                luck.risks.needless += needless;
            }
        }
        Ok((luck.games > 0).then_some(luck))
    }

    async fn find_risks(&self, player: PlayerId, game: &GameResult) -> Result<Option<Risks>> {
        let game = match self.games.finished(Some(player), game.id).await {
            Err(error) if error.is_missing_or_damaged() => return Ok(None),
            game => game?,
        };
        self.workers.solve(Urgency::Page, move |budget| Ok(game.judge(budget)?.risks())).await
    }
}

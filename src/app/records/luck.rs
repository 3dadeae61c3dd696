//! Measures a player's luck: their actual wins against the wins expected from the risks that they took.

use super::service::Records;
use crate::app::Result;
use crate::app::workers::Urgency;
use crate::engine::coach::Risks;
use crate::model::{Category, Ending, GameResult, HistoryQuery, PlayerId};

/// How many of a player's latest games are used to measure how lucky their guesses have been.
const GAMES: u32 = 50;

#[derive(Clone, Copy, Debug, Default)]
pub struct Luck {
    /// How many of a player's recent games their luck is measured over. Abandoned games are left out.
    pub games: u32,
    pub wins: u32,
    pub risks: Risks,
}

impl Luck {
    /// Returns how many games the player would have won with average luck: the games played, less the sum of every
    /// guess's chance of hitting a mine.
    pub fn deserved_wins(self) -> f64 {
        // Multiplying each game's chances instead would flatter the games that ended early.
        (f64::from(self.games) - self.risks.opening - self.risks.forced - self.risks.needless)
            .max(0.0)
    }
}

impl Records {
    /// Returns a player's recent wins and the risks of their guesses, which together show how lucky they were. `None`
    /// if they have no suitable games, or the solver is too busy.
    pub(super) async fn luck(&self, player: PlayerId, category: Category) -> Result<Option<Luck>> {
        let latest =
            self.store.history(player, category, HistoryQuery::default(), 0..GAMES).await?;
        let is_played_out = |game: &&GameResult| {
            game.finish.eligibility.in_totals && game.finish.ending != Ending::Abandoned
        };
        let mut luck = Luck::default();
        // Stop at the first game whose moves were deleted. Wins keep their moves, so older games would skew lucky.
        for game in latest.iter().filter(is_played_out).take_while(|game| game.has_log) {
            let risks = self.risks.get_or_insert_async(&game.id, self.find_risks(player, game));
            let Ok(risks) = risks.await else { return Ok(None) };
            if let Some(Risks { opening, forced, needless }) = risks {
                luck.games += 1;
                luck.wins += u32::from(game.finish.ending == Ending::Won);
                luck.risks.opening += opening;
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

//! How a game that has just ended stands among the player's other games, and among other players'.

use super::service::Records;
use crate::app::Result;
use crate::model::{Ending, GameResult, HistoryQuery, Leaderboard, Period, PlayerId};

/// The most personal bests that an ending charts.
const BESTS_SHOWN: u32 = 5;
/// The most of the day's games that an ending lists.
const GAMES_SHOWN: u32 = 7;

#[derive(Debug, Default)]
pub struct Standing {
    /// If the game set a personal best: the player's last few bests, oldest first and ending with this game.
    pub bests: Vec<GameResult>,
    /// If the game set a personal best: this week's leaderboard, and the place that the game holds on it.
    pub place: Option<(Leaderboard, u32)>,
    /// The player's latest games of this kind today, oldest first. It is empty unless there are several, with a win.
    pub today: Vec<GameResult>,
}

impl Records {
    pub async fn standing(&self, player: PlayerId, game: GameResult) -> Result<Standing> {
        let today = self.games_today(player, game).await?;
        if !game.is_new_best() {
            return Ok(Standing { today, ..Standing::default() });
        }
        let bests = self.store.bests_up_to(player, game, BESTS_SHOWN).await?;
        Ok(Standing { bests, place: self.place_this_week(player, game).await?, today })
    }

    async fn games_today(&self, player: PlayerId, game: GameResult) -> Result<Vec<GameResult>> {
        let latest =
            self.store.history(player, game.into(), HistoryQuery::default(), 0..GAMES_SHOWN);
        let (mut games, today) = (latest.await?, self.clock.today());
        games.retain(|other| other.finish.day == today);
        games.reverse();
        let has_win = games.iter().any(|other| other.finish.ending == Ending::Won);
        let ends_with_game = games.last().is_some_and(|last| last.id == game.id);
        Ok(if has_win && ends_with_game && games.len() > 1 { games } else { Vec::new() })
    }

    async fn place_this_week(
        &self,
        player: PlayerId,
        game: GameResult,
    ) -> Result<Option<(Leaderboard, u32)>> {
        let Some(level) = game.kind.level.filter(|_| self.has_public_tables) else {
            return Ok(None);
        };
        let table =
            Leaderboard { period: Period::Week, ..Leaderboard::main(level, game.kind.variant) };
        let own = self.store.leaderboard(table, self.clock.today(), Some(player)).await?.own;
        Ok(own.filter(|place| place.game.id == game.id).map(|place| (table, place.number)))
    }
}

//! The [`Contests`] service.

use std::sync::Arc;

use crate::app::games::Games;
use crate::app::{Clock, Result, new_token};
use crate::engine::rules::Kind;
use crate::model::{Attempt, Contest, PlayerId, Ranking, Token, may_link_to_games};
use crate::store::ContestStore;

/// A contest as one player may see it: their attempt and the ranking, but never the mines.
#[derive(Clone, Debug)]
pub struct Lobby {
    pub kind: Kind,
    pub attempt: Attempt,
    pub ranking: Ranking,
    /// Whether the ranking may link to its games.
    pub shows_games: bool,
}

/// Runs the daily boards and the challenges.
pub struct Contests {
    pub store: ContestStore,
    pub(in crate::app) clock: Clock,
    pub(in crate::app) games: Arc<Games>,
    pub(in crate::app) has_public_tables: bool,
}

impl Contests {
    pub(super) async fn enter(&self, player: PlayerId, contest: Contest) -> Result<Token> {
        Ok(self.store.enter(new_token(), player, contest, self.clock.now()).await?)
    }

    pub(super) async fn lobby(&self, viewer: Option<PlayerId>, contest: Contest) -> Result<Lobby> {
        let attempt = self.store.attempt(viewer, contest).await?;
        let ranking = if self.has_public_tables {
            self.store.contest_ranking(contest, viewer).await?
        } else {
            Ranking::default()
        };
        // A contest's games all have one board, so one of them shows whether another contest is hiding it.
        let is_hidden = match ranking.top.first() {
            Some(place) => self.games.spoiler_in(viewer, place.game.row_id).await?.is_some(),
            None => false,
        };
        let shows_games =
            !is_hidden && may_link_to_games(contest.kind, attempt, self.clock.today());
        Ok(Lobby { kind: contest.game_kind, attempt, ranking, shows_games })
    }
}

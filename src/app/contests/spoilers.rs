//! Looks up the contests that a game could spoil. `model::spoilers` has the rule.

use crate::app::error::{Error, Result};
use crate::app::rooms::RaceError;
use crate::app::state::App;
use crate::model::{ContestKind, GameRecord, PlayerId, Spoiler};

impl App {
    pub(in crate::app) async fn refuse_during_round(&self, game: &GameRecord) -> Result<()> {
        if self.is_round_on(game).await { Err(RaceError::RoundIsOn.into()) } else { Ok(()) }
    }

    /// Refuses a player their own game while they have a first attempt open on the same board. They can
    /// come by such a game by importing the layout, or by joining two players.
    pub(in crate::app) async fn refuse_own_spoiler(&self, game: &GameRecord) -> Result<()> {
        self.refuse_if_open(self.store.open_attempt_on_board_of(game.row_id).await?)
    }

    fn refuse_if_open(&self, attempt: Option<ContestKind>) -> Result<()> {
        match attempt {
            Some(kind) => Err(Error::Spoiler(Spoiler::of(kind, self.clock.today()))),
            None => Ok(()),
        }
    }

    pub(in crate::app) async fn refuse_spoiler(
        &self,
        viewer: Option<PlayerId>,
        game: &GameRecord,
    ) -> Result<()> {
        if Some(game.owner) == viewer {
            return self.refuse_own_spoiler(game).await;
        }
        if let Some(preview) = self.previews.get(&game.id) {
            let attempt = self.store.open_attempt_on(viewer, &preview.transcript.layout).await?;
            return self.refuse_if_open(attempt);
        }
        self.refuse_during_round(game).await?;
        let contests =
            self.store.contests_with_layout_of(viewer, game.row_id, self.clock.now()).await?;
        let spoiler = contests.into_iter().find_map(|contest| contest.spoiler(self.clock.today()));
        spoiler.map_or(Ok(()), |spoiler| Err(Error::Spoiler(spoiler)))
    }
}

//! The one rule for who may see a finished game: its page, its review, its layout or its board
//! to play again.

use crate::app::clock::today;
use crate::app::error::{Error, Result};
use crate::app::state::App;
use crate::model::{Day, GameRecord, PlayerId};
use crate::store::{Attempt, Twin};

impl App {
    pub(in crate::app) async fn refuse_spoiler(
        &self,
        viewer: Option<PlayerId>,
        game: &GameRecord,
    ) -> Result<()> {
        if Some(game.owner) == viewer {
            return Ok(());
        }
        let twins = self.store.twins(viewer, game).await?;
        match twins.into_iter().find(|&twin| spoils(twin, today())).map(|twin| twin.day) {
            None => Ok(()),
            Some(None) => Err(Error::Spoiler("the board of a challenge that you have begun")),
            Some(Some(day)) if day == today() => Err(Error::Spoiler("today’s daily board")),
            Some(Some(_)) => Err(Error::Spoiler("a past daily board that you have begun")),
        }
    }
}

/// Today's daily is kept from all who have not finished it, and any contest from those in it.
fn spoils(twin: Twin, today: Day) -> bool {
    twin.viewer_is_done.map_or(twin.day == Some(today), |is_done| !is_done)
}

/// Whether a contest's table may link to its games. Whoever has a challenge's link is about to
/// play it, and so counts as in it.
pub(in crate::app) fn may_link(day: Option<Day>, attempt: &Attempt, today: Day) -> bool {
    let viewer_is_done = match attempt {
        Attempt::None if day.is_some() => None,
        Attempt::None | Attempt::InPlay => Some(false),
        Attempt::Over(_) => Some(true),
    };
    !spoils(Twin { day, viewer_is_done }, today)
}

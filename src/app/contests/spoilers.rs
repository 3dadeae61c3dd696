//! The one rule for who may see a finished game: its page, its review, its layout or its board
//! to play again.

use crate::app::clock::today;
use crate::app::error::{Error, Result};
use crate::app::state::App;
use crate::model::{Attempt, Day, GameRecord, PlayerId};
use crate::store::SameLayoutContest;

impl App {
    pub(in crate::app) async fn refuse_spoiler(
        &self,
        viewer: Option<PlayerId>,
        game: &GameRecord,
    ) -> Result<()> {
        if Some(game.owner) == viewer {
            return Ok(());
        }
        let contests = self.store.contests_with_layout_of(viewer, game.row_id).await?;
        match contests
            .into_iter()
            .find(|&contest| spoils(contest, today()))
            .map(|contest| contest.day)
        {
            None => Ok(()),
            Some(None) => Err(Error::Spoiler("the board of a challenge that you have begun")),
            Some(Some(day)) if day == today() => Err(Error::Spoiler("today’s daily board")),
            Some(Some(_)) => Err(Error::Spoiler("a past daily board that you have begun")),
        }
    }
}

/// Today's daily is kept from all who have not finished it, and any contest from those in it.
fn spoils(contest: SameLayoutContest, today: Day) -> bool {
    contest.viewer_is_done.map_or(contest.day == Some(today), |is_done| !is_done)
}

/// Whether a contest's table may link to its games. Whoever has a challenge's link is about to
/// play it, and so counts as in it.
pub(in crate::app) fn may_link(day: Option<Day>, attempt: &Attempt, today: Day) -> bool {
    let viewer_is_done = match attempt {
        Attempt::None if day.is_some() => None,
        Attempt::None | Attempt::InPlay => Some(false),
        Attempt::Over(_) => Some(true),
    };
    !spoils(SameLayoutContest { day, viewer_is_done }, today)
}

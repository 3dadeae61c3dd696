//! A table of players, for a leaderboard or a contest.

use askama::Template;
use askama::filters::HtmlSafe;

use super::frame::Frame;
use crate::app::Lobby;
use crate::model::{Ending, Measure, Place, Ranking};
use crate::text::{figures, message, results};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "components/ranking_table.html")]
pub struct RankingTable<'a> {
    pub frame: &'a Frame,
    pub ranking: &'a Ranking,
    pub measure: Measure,
    pub shows_games: bool,
}

impl<'a> RankingTable<'a> {
    pub fn of(frame: &'a Frame, lobby: &'a Lobby) -> Self {
        Self {
            frame,
            ranking: &lobby.ranking,
            measure: Measure::Time,
            shows_games: lobby.shows_games,
        }
    }

    /// The top of the table, and the viewer's row if that is further down.
    fn places(&self) -> impl Iterator<Item = &Place> {
        let Ranking { top, own } = self.ranking;
        top.iter().chain(own.iter().filter(|own| own.is_listed && own.number as usize > top.len()))
    }

    fn is_own(&self, place: &Place) -> bool {
        self.ranking.own.as_ref().is_some_and(|own| own.game.id == place.game.id)
    }
}

impl HtmlSafe for RankingTable<'_> {}

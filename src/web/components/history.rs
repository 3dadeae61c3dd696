//! A page of a player's games, and the links that filter and sort them.

use askama::Template;
use askama::filters::HtmlSafe;

use super::choices::Choices;
use crate::app::{Clock, Detail};
use crate::model::{Flags, HistoryQuery, Order, Show};
use crate::text::{figures, message, results};
use crate::web::Links;
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "components/history.html")]
pub struct History<'a> {
    pub links: &'a Links,
    pub clock: &'a Clock,
    pub detail: &'a Detail,
}

impl History<'_> {
    pub fn address(&self, HistoryQuery { show, flags, order }: HistoryQuery, page: u32) -> String {
        let stats = self.links.stats_of(self.detail.summary.totals.category);
        format!("{stats}&show={show}&flags={flags}&order={order}&page={page}#history")
    }

    fn choices(&self) -> Choices {
        let shown = self.detail.query;
        let games = [
            (message!("history-all"), Show::All),
            (message!("history-wins"), Show::Wins),
            (message!("history-losses"), Show::Losses),
            (message!("history-records"), Show::Records),
        ]
        .map(|(label, show)| (label, HistoryQuery { show, ..shown }));
        let flags = [
            (message!("leaderboard-any-flags"), Flags::Any),
            (message!("flags-with"), Flags::With),
            (message!("flags-without"), Flags::Without),
        ]
        .map(|(label, flags)| (label, HistoryQuery { flags, ..shown }));
        let orders = [
            (message!("history-newest"), Order::Newest),
            (message!("label-time"), Order::Time),
            (message!("label-speed"), Order::Speed),
            (message!("label-efficiency"), Order::Efficiency),
        ]
        .map(|(label, order)| (label, HistoryQuery { order, ..shown }));
        let rows = [
            (message!("history-games"), games.into()),
            (message!("leaderboard-flags"), flags.into()),
            (message!("leaderboard-measure"), orders.into()),
        ];
        Choices::new(message!("history-choices"), shown, |query| self.address(query, 1), rows)
    }
}

impl HtmlSafe for History<'_> {}

//! The daily board's page.

use askama::Template;
use axum::extract::Query;
use axum::response::Html;

use super::leaderboard::level_to_show;
use crate::app::Daily;
use crate::engine::rules::Level;
use crate::model::{Attempt, ContestKind, Day};
use crate::text::{Message, contests, message, names, results};
use crate::web::components::{Frame, LinkPreview, RankingTable};
use crate::web::{Error, Fields, Result, Visitor};
use crate::web::{filters, paths};

const DAYS_LISTED: i64 = 14;

#[derive(Template)]
#[template(path = "pages/daily.html")]
pub struct DailyPage {
    pub frame: Frame,
    pub daily: Daily,
    /// The difficulty level whose ranking is shown on the daily board's page.
    pub level: Level,
    pub link: String,
    pub zone: String,
    preview: LinkPreview,
}

impl DailyPage {
    fn is_today(&self) -> bool {
        self.daily.day == self.daily.today
    }

    fn date(&self) -> Message {
        let date = self.daily.day.date();
        let (weekday, month) = (date.weekday().to_monday_one_offset(), date.month());
        message!("date-long", weekday, day = date.day(), month, year = date.year())
    }

    fn share(&self) -> Option<Message> {
        let Attempt::Over(game) = &self.daily.lobby.attempt else { return None };
        Some(results::share(self.daily.day, game, &self.link))
    }

    /// Returns the 14 consecutive days whose daily boards the page lists, oldest first. They include the selected day.
    fn days(&self) -> impl Iterator<Item = Day> {
        let last = self.last_listed();
        (1 - DAYS_LISTED..=0).map(move |back| last.plus(back))
    }

    fn last_listed(&self) -> Day {
        let age = self.daily.today.0 - self.daily.day.0;
        self.daily.today.plus(-(age - age % DAYS_LISTED))
    }

    /// Returns the links that page through the daily boards, as `(label, day)`. A link to an unplayable day is omitted.
    fn other_days(&self) -> impl Iterator<Item = (Message, Day)> {
        [(message!("streak-earlier"), -DAYS_LISTED), (message!("streak-later"), DAYS_LISTED)]
            .map(|(label, days)| (label, self.last_listed().plus(days)))
            .into_iter()
            .filter(|&(_, day)| self.can_play(day))
    }

    fn can_play(&self, day: Day) -> bool {
        ContestKind::Daily(day).can_be_played(self.daily.today)
    }

    fn address(&self, day: Day) -> String {
        self.frame.links.daily_of(day, self.level)
    }
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let day = read_day(&query, visitor.app.clock.today()).map_err(Error::Invalid)?;
    let (level, _) = level_to_show(&visitor, &query).await?;
    let daily = visitor.app.contests.daily(visitor.player, day, level).await?;
    let title = message!("preview-daily", day, board = names::board(daily.lobby.kind));
    visitor.render(&DailyPage {
        preview: LinkPreview::of_contest(&visitor, title, &daily.lobby.ranking),
        frame: Frame::of(&visitor).await?,
        daily,
        level,
        zone: visitor.app.clock.zone_name(),
        link: visitor.absolute(&visitor.site.links.todays_daily(level)),
    })
}

pub fn read_day(fields: &Fields, today: Day) -> std::result::Result<Day, Message> {
    match fields.digits("day").trim() {
        "" => Ok(today),
        day => day.parse().map_err(|_| message!("error-day", today = today.to_string())),
    }
}

//! The daily board's page.

use askama::Template;

use super::ranking::Table;
use super::{Frame, standing};
use crate::app::Daily;
use crate::model::Day;
use crate::rules::{Level, counted};
use crate::store::Attempt;

const DAYS_LISTED: i64 = 14;

#[derive(Template)]
#[template(path = "records/daily.html")]
pub struct DailyPage {
    pub frame: Frame,
    pub daily: Daily,
    /// The level whose table is shown.
    pub level: Level,
    pub today: Day,
    pub link: String,
}

impl DailyPage {
    fn is_today(&self) -> bool {
        self.daily.day == self.today
    }

    fn date(&self) -> String {
        let date = self.daily.day.date();
        format!("{} {} {} {}", date.weekday(), date.day(), date.month(), date.year())
    }

    fn next_in(&self) -> String {
        match self.daily.next_in.as_secs().div_ceil(60) {
            minutes @ ..=90 => counted(minutes, "minute"),
            minutes => counted((minutes + 30) / 60, "hour"),
        }
    }

    fn share(&self) -> Option<String> {
        let Attempt::Over(game) = &self.daily.lobby.attempt else { return None };
        Some(standing::share(self.daily.day, game.kind, &game.finish, &self.link))
    }

    /// The fortnight that the day is in, counting back from today.
    fn days(&self) -> impl Iterator<Item = Day> {
        let last = self.last_listed();
        (1 - DAYS_LISTED..=0).map(move |back| last.plus(back))
    }

    fn last_listed(&self) -> Day {
        let age = (self.today.date() - self.daily.day.date()).whole_days();
        self.today.plus(-(age - age % DAYS_LISTED))
    }

    /// The fortnights on either side that have a board to play.
    fn other_days(&self) -> impl Iterator<Item = (&'static str, Day)> {
        [("Earlier", -DAYS_LISTED), ("Later", DAYS_LISTED)]
            .map(|(label, days)| (label, self.last_listed().plus(days)))
            .into_iter()
            .filter(|&(_, day)| Daily::can_play(day))
    }

    fn address(&self, day: Day) -> String {
        self.frame.links.daily_of(day, self.level)
    }
}

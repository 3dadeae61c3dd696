//! The daily board's page. `POST /games` deals the board itself.

use axum::extract::Query;
use axum::response::Html;

use super::game;
use crate::app;
use crate::model::Day;
use crate::web::error::{Error, Result};
use crate::web::fields::Fields;
use crate::web::views::{DailyPage, render};
use crate::web::visitor::Visitor;

pub async fn page(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let day = read_day(&query).map_err(Error::Mistake)?;
    let (level, _) = game::level_to_show(&visitor, &query).await?;
    render(&DailyPage {
        frame: visitor.frame().await?,
        daily: visitor.site.app.daily(visitor.player, day, level).await?,
        level,
        today: app::today(),
        link: visitor.absolute(&visitor.site.links.daily()),
    })
}

pub fn read_day(fields: &Fields) -> std::result::Result<Day, String> {
    match fields.text("day").trim() {
        "" => Ok(app::today()),
        day => day.parse().map_err(|_| format!("Write the day like {}.", app::today())),
    }
}

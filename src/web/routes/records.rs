//! The leaderboards, and a player's own statistics.

use axum::extract::Query;
use axum::response::Html;

use super::game;
use crate::app::Statistics;
use crate::model::{Category, Leaderboard};
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::views::{LeaderboardPage, StatsPage, render};
use crate::web::visitor::Visitor;

pub async fn leaderboard(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let (level, no_guess) = game::level_to_show(&visitor, &query).await?;
    let main = Leaderboard::main(level, no_guess);
    let shown = Leaderboard {
        period: query.choice("period").unwrap_or(main.period),
        measure: query.choice("by").unwrap_or(main.measure),
        no_flags: query.is_on("no_flags"),
        ..main
    };
    let ranking = visitor.site.app.leaderboard(visitor.player, shown).await?;
    render(&LeaderboardPage { frame: visitor.frame().await?, shown, ranking })
}

pub async fn stats(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let category = query
        .get("level")
        .map(|_| Category { level: query.choice("level"), no_guess: query.is_on("no_guess") });
    let page = query.choice("page").unwrap_or(1);
    let statistics = match visitor.player {
        Some(player) => visitor.site.app.statistics(player, category, page).await?,
        None => Statistics::default(),
    };
    render(&StatsPage { frame: visitor.frame().await?, statistics })
}

//! The leaderboard page, and the links that choose a table.

use askama::Template;
use axum::extract::Query;
use axum::response::Html;

use super::level::level_to_show;
use crate::model::{Category, Leaderboard, Measure, Period, Ranking};
use crate::rules::{Level, Variant};
use crate::web::components::{Frame, RankingTable};
use crate::web::error::Result;
use crate::web::fields::Fields;
use crate::web::render::render;
use crate::web::visitor::Visitor;
use crate::web::{paths, wording};

#[derive(Template)]
#[template(path = "pages/leaderboard.html")]
pub struct LeaderboardPage {
    pub frame: Frame,
    pub shown: Leaderboard,
    pub ranking: Ranking,
}

type Choices = Vec<(&'static str, Leaderboard)>;

impl LeaderboardPage {
    /// Rows of links, each of which changes one thing about the table.
    fn choices(&self) -> [(&'static str, Choices); 5] {
        let shown = self.shown;
        let levels = |variant| {
            Level::ALL.map(|level| (level.title(), Leaderboard { level, variant, ..shown }))
        };
        let periods =
            [("Today", Period::Today), ("This week", Period::Week), ("All time", Period::All)]
                .map(|(label, period)| (label, Leaderboard { period, ..shown }));
        let measures = [("Time", Measure::Time), ("Efficiency", Measure::Efficiency)]
            .map(|(label, measure)| (label, Leaderboard { measure, ..shown }));
        let flags = [("Any", false), ("No flags", true)]
            .map(|(label, no_flags)| (label, Leaderboard { no_flags, ..shown }));
        [
            ("Classic", levels(Variant::Classic).into()),
            ("No-guess", levels(Variant::NoGuess).into()),
            ("When", periods.into()),
            ("By", measures.into()),
            ("Flags", flags.into()),
        ]
    }

    fn heading(&self) -> String {
        let Leaderboard { level, variant, period, measure, no_flags } = self.shown;
        let period = match period {
            Period::Today => "today",
            Period::Week => "this week",
            Period::All => "all time",
        };
        let kind = wording::heading(Category { level: Some(level), variant });
        let flags = if no_flags { " without flags" } else { "" };
        let order = if measure == Measure::Efficiency { ", by efficiency" } else { "" };
        format!("{kind}{flags}, {period}{order}")
    }

    fn table(&self) -> RankingTable<'_> {
        RankingTable {
            frame: &self.frame,
            ranking: &self.ranking,
            measure: self.shown.measure,
            shows_games: true,
        }
    }
}

pub async fn show(visitor: Visitor, Query(query): Query<Fields>) -> Result<Html<String>> {
    let (level, variant) = level_to_show(&visitor, &query).await?;
    let main = Leaderboard::main(level, variant);
    let shown = Leaderboard {
        period: query.choice("period").unwrap_or(main.period),
        measure: query.choice("by").unwrap_or(main.measure),
        no_flags: query.is_on("no_flags"),
        ..main
    };
    let ranking = visitor.site.app.leaderboard(visitor.player, shown).await?;
    render(&LeaderboardPage { frame: visitor.frame().await?, shown, ranking })
}

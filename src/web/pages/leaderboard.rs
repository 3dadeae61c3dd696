//! The leaderboard page, and the links that choose a table.

use askama::Template;
use axum::extract::Query;
use axum::response::Html;

use crate::engine::rules::{Kind, Level, Variant};
use crate::model::{Leaderboard, Measure, Period, Ranking};
use crate::text::{Message, figures, message, names};
use crate::web::components::{Choices, Frame, RankingTable};
use crate::web::{Fields, Result, Visitor};
use crate::web::{filters, paths};

#[derive(Template)]
#[template(path = "pages/leaderboard.html")]
pub struct LeaderboardPage {
    pub frame: Frame,
    zone: String,
    pub shown: Leaderboard,
    pub ranking: Ranking,
}

#[derive(Template)]
#[template(path = "pages/leaders.html")]
struct LeadersPage {
    frame: Frame,
    tables: Vec<(Leaderboard, Ranking)>,
}

impl LeaderboardPage {
    fn choices(&self) -> Choices {
        let shown = self.shown;
        let levels = |variant| {
            Level::ALL.map(|level| (names::level(level), Leaderboard { level, variant, ..shown }))
        };
        let periods = [
            (message!("leaderboard-today"), Period::Today),
            (message!("leaderboard-week"), Period::Week),
            (message!("leaderboard-all"), Period::All),
        ]
        .map(|(label, period)| (label, Leaderboard { period, ..shown }));
        let measures = [
            (message!("label-time"), Measure::Time),
            (message!("label-efficiency"), Measure::Efficiency),
        ]
        .map(|(label, measure)| (label, Leaderboard { measure, ..shown }));
        let flags = [(message!("leaderboard-any-flags"), false), (message!("flags-without"), true)]
            .map(|(label, no_flags)| (label, Leaderboard { no_flags, ..shown }));
        let rows = [
            (message!("leaderboard-classic"), levels(Variant::Classic).into()),
            (message!("leaderboard-no-guess"), levels(Variant::NoGuess).into()),
            (message!("leaderboard-period"), periods.into()),
            (message!("leaderboard-measure"), measures.into()),
            (message!("leaderboard-flags"), flags.into()),
        ];
        Choices::new(
            message!("leaderboard-choices"),
            shown,
            |table| self.frame.links.leaderboard(table),
            rows,
        )
    }

    fn heading(&self) -> Message {
        let Leaderboard { level, variant, period, measure, no_flags } = self.shown;
        message!("leaderboard-heading", level, variant, period, measure, no_flags)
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
    if ["level", "variant", "period", "by", "no_flags"].iter().all(|name| query.get(name).is_none())
    {
        let tables = visitor.app.records.leaders(visitor.player).await?;
        return visitor.render(&LeadersPage { frame: Frame::of(&visitor).await?, tables });
    }
    let (level, variant) = level_to_show(&visitor, &query).await?;
    let main = Leaderboard::main(level, variant);
    let shown = Leaderboard {
        period: query.choice("period").unwrap_or(main.period),
        measure: query.choice("by").unwrap_or(main.measure),
        no_flags: query.is_on("no_flags"),
        ..main
    };
    let ranking = visitor.app.records.leaderboard(visitor.player, shown).await?;
    visitor.render(&LeaderboardPage {
        frame: Frame::of(&visitor).await?,
        zone: visitor.app.clock.zone_name(),
        shown,
        ranking,
    })
}

/// Returns the level and variant of the leaderboard to show. They come from `query`, with defaults from the player's
/// current game if `query` has no level.
pub async fn level_to_show(visitor: &Visitor, query: &Fields) -> Result<(Level, Variant)> {
    let kind = match query.choice("level") {
        Some(level) => Kind::standard(level),
        None => visitor
            .app
            .games
            .current_label(visitor.player)
            .await?
            .map(|game| game.kind)
            .unwrap_or_default(),
    };
    // The hard and fair variants have no leaderboard, so the no-guess or classic one is shown.
    let variant = query.variant().ok().flatten().unwrap_or(kind.variant);
    Ok((kind.level.unwrap_or(Level::Beginner), Variant::from_no_guess(variant.is_no_guess())))
}

//! The tables that set players beside each other: leaderboards, a day's and a challenge's.

use sqlx::{QueryBuilder, Sqlite};

use super::history::PlayedGame;
use crate::model::{Day, Leaderboard, Period, PlayerId};
use crate::store::contests::Contest;
use crate::store::database::Store;
use crate::store::error::Result;

const ROWS_SHOWN: u32 = 50;

/// Who is compared with whom.
#[derive(Clone, Copy, Debug)]
pub enum RankingScope<'a> {
    Leaderboard { table: Leaderboard, today: Day },
    Contest(&'a Contest),
}

#[derive(Clone, Debug, Default)]
pub struct Ranking {
    pub top: Vec<Place>,
    /// Where the viewer is, or would be with a name.
    pub own: Option<Place>,
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Place {
    pub number: u32,
    pub name: Option<String>,
    pub is_listed: bool,
    #[sqlx(flatten)]
    pub game: PlayedGame,
}

impl Store {
    pub async fn ranking(
        &self,
        scope: RankingScope<'_>,
        viewer: Option<PlayerId>,
    ) -> Result<Ranking> {
        let mut snapshot = self.readers.begin().await?;
        let mut top = ranked_rows(scope);
        top.push(
            "SELECT row_number() OVER (ORDER BY score, tiebreak, game) AS number, *
             FROM (SELECT * FROM ranked_rows WHERE is_listed ORDER BY score, tiebreak, game LIMIT ",
        );
        top.push_bind(ROWS_SHOWN)
            .push(") JOIN results USING (game) JOIN games ON key = game ORDER BY number");
        let mut own = ranked_rows(scope);
        own.push(
            "SELECT (SELECT count(*) + 1 FROM ranked_rows WHERE is_listed
                     AND (score, tiebreak, game) < (own.score, own.tiebreak, own.game)) AS number, *
             FROM ranked_rows AS own JOIN results USING (game) JOIN games ON key = game
             WHERE own.player = ",
        );
        Ok(Ranking {
            top: top.build_query_as().fetch_all(&mut *snapshot).await?,
            own: own.push_bind(viewer).build_query_as().fetch_optional(&mut *snapshot).await?,
        })
    }
}

/// Begins a query that can read the scope's games as `ranked_rows`. A lower score is better.
fn ranked_rows(scope: RankingScope<'_>) -> QueryBuilder<Sqlite> {
    let mut sql = QueryBuilder::new(
        "WITH ranked_rows (game, player, name, is_listed, score, tiebreak) AS NOT MATERIALIZED (",
    );
    match scope {
        RankingScope::Leaderboard { table, today } => {
            sql.push(
                "SELECT game, player, name, name IS NOT NULL, score, time_ms
                 FROM standings CROSS JOIN players ON id = player
                 WHERE (level, no_guess, period, measure, no_flags, since) = (",
            );
            let since = match table.period {
                Period::Today => today,
                Period::Week => today.monday(),
                Period::All => Day::FIRST,
            };
            sql.separated(", ")
                .push_bind(<&str>::from(table.level))
                .push_bind(table.variant.is_no_guess())
                .push_bind(table.period)
                .push_bind(table.measure)
                .push_bind(table.no_flags)
                .push_bind(since)
                .push_unseparated(")");
        }
        RankingScope::Contest(daily) if daily.name.day.is_some() => {
            sql.push(
                "SELECT game, id, name, name IS NOT NULL, time_ms, 0
                 FROM entries JOIN results USING (game) JOIN players ON id = entries.player
                 WHERE ending = 'won' AND is_fair AND contest = ",
            );
            sql.push_bind(daily.key);
        }
        // Everyone is listed: fair wins, then other wins, then losses by how far they got.
        RankingScope::Contest(challenge) => {
            sql.push(
                "SELECT game, id, name, TRUE,
                        iif(ending = 'won', NOT is_fair, 2 + bbbv - solved_bbbv), time_ms
                 FROM entries JOIN results USING (game) JOIN players ON id = entries.player
                 WHERE contest = ",
            );
            sql.push_bind(challenge.key);
        }
    }
    sql.push(") ");
    sql
}

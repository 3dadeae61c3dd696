//! Reading a leaderboard, and the rows of any ranking.

use sqlx::SqliteConnection;
use sqlx::query_as;

use super::results;
use crate::model::{Day, Leaderboard, Place, PlayerId, Ranking, RowId};
use crate::store::{RecordStore, Result};

impl RecordStore {
    /// Returns a leaderboard's top players and the viewer's own place. Ties go to the faster game, then the older one.
    pub async fn leaderboard(
        &self,
        Leaderboard { level, variant, period, measure, no_flags }: Leaderboard,
        today: Day,
        viewer: Option<PlayerId>,
    ) -> Result<Ranking> {
        let mut db = self.readers.begin().await?;
        // The viewer's place has its own subquery, so that the query for the top places can stop after a few rows.
        let select = query_as!(
            RankedRow,
            r#"WITH scores AS NOT MATERIALIZED (
                   SELECT game, player, name, score, time_ms
                   FROM best_scores CROSS JOIN players ON id = player
                   WHERE (level, best_scores.variant, period, measure, no_flags, since)
                       = (?1, ?2, ?3, ?4, ?5, ?6))
               SELECT game AS "game!: _",
                      row_number() OVER (ORDER BY score, time_ms, game) AS "number!: _",
                      name AS "name?: _", TRUE AS "is_listed!: _", player IS ?7 AS "is_own!: _"
               FROM (SELECT * FROM scores WHERE name IS NOT NULL ORDER BY score, time_ms, game LIMIT ?8)
               UNION
               SELECT game,
                      (SELECT count(*) + 1 FROM scores WHERE name IS NOT NULL
                       AND (score, time_ms, game) < (own.score, own.time_ms, own.game)),
                      name, name IS NOT NULL, TRUE
               FROM scores AS own WHERE player = ?7"#,
            level,
            variant,
            period,
            measure,
            no_flags,
            period.first_day(today),
            viewer,
            Ranking::LENGTH
        );
        let rows = select.fetch_all(&mut *db).await?;
        load_ranking(&mut db, rows).await
    }
}

/// A row of a ranking query: one of the top places, the viewer's own place, or both.
pub struct RankedRow {
    pub game: RowId,
    pub number: u32,
    pub name: Option<String>,
    pub is_listed: bool,
    pub is_own: bool,
}

pub async fn load_ranking(db: &mut SqliteConnection, mut rows: Vec<RankedRow>) -> Result<Ranking> {
    rows.sort_by_key(|row| row.number);
    let games: Vec<RowId> = rows.iter().map(|row| row.game).collect();
    let games = results::load(db, &games).await?;
    rows.retain(|row| games.iter().any(|game| game.row_id == row.game));
    let mut ranking = Ranking::default();
    for (RankedRow { number, name, is_listed, is_own, .. }, game) in rows.into_iter().zip(games) {
        let place = Place { number, name, is_listed, game, has_review: game.has_log };
        if is_own {
            ranking.own = Some(place.clone());
        }
        if is_listed && number <= Ranking::LENGTH {
            ranking.top.push(place);
        }
    }
    Ok(ranking)
}

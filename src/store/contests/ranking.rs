//! The query that ranks a contest's entries.

use sqlx::query_as;

use crate::model::{Contest, PlayerId, Ranking};
use crate::store::records::{RankedRow, load_ranking};
use crate::store::{ContestStore, Result};

impl ContestStore {
    /// Returns a contest's ranking. Wins with comparable times come first, then other wins, then losses by progress. A
    /// daily board lists only the first group, and only players with a name.
    pub async fn contest_ranking(
        &self,
        contest: Contest,
        viewer: Option<PlayerId>,
    ) -> Result<Ranking> {
        let mut db = self.readers.begin().await?;
        let select = query_as!(
            RankedRow,
            r#"SELECT game AS "game!: _", number AS "number!: _", name AS "name?: _",
                      is_listed AS "is_listed!: _", player IS ?3 AS "is_own!: _"
               FROM (
                   SELECT game, entries.player, name, ?2 OR name IS NOT NULL AS is_listed,
                          1 + count(*) FILTER (WHERE ?2 OR name IS NOT NULL) OVER (
                              ORDER BY iif(ending = 'won', caveat IS NOT NULL, 2 + bbbv - solved_bbbv),
                                       time_ms, game
                              ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS number
                   FROM entries JOIN results USING (game) JOIN players ON id = entries.player
                   WHERE contest = ?1 AND (?2 OR ending = 'won' AND caveat IS NULL))
               WHERE is_listed AND number <= ?4 OR player IS ?3"#,
            contest.row_id,
            contest.kind.lists_everyone(),
            viewer,
            Ranking::LENGTH
        );
        let rows = select.fetch_all(&mut *db).await?;
        load_ranking(&mut db, rows).await
    }
}

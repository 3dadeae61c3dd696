//! Each player's first attempt at a contest, which is the one that counts.

use sqlx::{SqliteConnection, query, query_scalar};

use crate::engine::rules::Layout;
use crate::model::{
    Attempt, Contest, ContestKind, Day, Origin, Participation, PlayerId, RowId, SameLayoutContest,
    Timestamp, Token,
};
use crate::store::games::{encode_layout, make_current};
use crate::store::kind::contest_kind;
use crate::store::records::results;
use crate::store::{ContestStore, Result};

impl ContestStore {
    /// Makes a game on the contest's board the player's current one, and returns its id.
    ///
    /// An unfinished attempt on the same board is resumed, even if it is for another contest, since a second game would
    /// reveal its mines. Otherwise the game is a first attempt, or an unranked repeat if the player has had the board
    /// before. A repeat that is not yet started is reused. A newly created game gets the id `id`.
    pub async fn enter(
        &self,
        id: Token,
        player: PlayerId,
        contest: Contest,
        now: Timestamp,
    ) -> Result<Token> {
        // This query reads all of the player's games, so it runs before the write lock, which moves wait for.
        let knows_board = self.knows_board(Some(player), contest).await?;
        let mut transaction = self.writer.begin().await?;
        let open_attempt = query!(
            r#"SELECT games.key AS "key!", games.id FROM games INDEXED BY open_attempts
               JOIN contests USING (layout, rows, cols)
               WHERE contests.key = ? AND player = ? AND contest IS NOT NULL AND NOT is_over"#,
            contest.row_id,
            player
        );
        let entry = query_scalar!(
            "SELECT game FROM entries WHERE contest = ? AND player = ?",
            contest.row_id,
            player
        );
        let unbegun = query!(
            "SELECT games.key, games.id FROM players JOIN games ON games.key = current
             JOIN contests USING (layout, rows, cols)
             WHERE players.id = ? AND contests.key = ? AND origin = 'repeated'
               AND started_at IS NULL AND NOT is_over",
            player,
            contest.row_id
        );
        let waiting = match open_attempt.fetch_optional(&mut *transaction).await? {
            Some(attempt) => Some((attempt.key, attempt.id)),
            None => unbegun
                .fetch_optional(&mut *transaction)
                .await?
                .map(|repeat| (repeat.key, repeat.id)),
        };
        let (game, id) = if let Some(game) = waiting {
            game
        } else {
            self.refuse_if_full(&mut transaction).await?;
            let is_first = !knows_board && entry.fetch_optional(&mut *transaction).await?.is_none();
            let origin = if is_first { contest.kind.origin() } else { Origin::Repeated };
            let insert = query!(
                "INSERT INTO games
                         (id, player, origin, created_at,
                          level, rows, cols, mines, variant, format, layout, first_row, first_col)
                     SELECT ?, ?, ?, ?,
                            level, rows, cols, mines, variant, format, layout, first_row, first_col
                     FROM contests WHERE key = ?",
                id,
                player,
                origin,
                now,
                contest.row_id
            );
            let game = RowId(insert.execute(&mut *transaction).await?.last_insert_rowid());
            if is_first {
                add_entry(&mut transaction, contest.row_id, player, game).await?;
            }
            (game, id)
        };
        make_current(&mut transaction, player, game).await?;
        transaction.commit().await?;
        Ok(id)
    }

    pub async fn attempt(&self, player: Option<PlayerId>, contest: Contest) -> Result<Attempt> {
        let mut db = self.readers.acquire().await?;
        let select = query_scalar!(
            "SELECT game FROM entries WHERE contest = ? AND player = ?",
            contest.row_id,
            player
        );
        let Some(game) = select.fetch_optional(&mut *db).await? else { return Ok(Attempt::None) };
        Ok(results::load(&mut db, &[game]).await?.pop().map_or(Attempt::InPlay, Attempt::Over))
    }

    /// Returns those of `games` that have the same mines as some contest.
    pub async fn on_contest_boards(&self, games: &[RowId]) -> Result<Vec<RowId>> {
        let select = query_scalar!(
            r#"SELECT DISTINCT games.key AS "key!" FROM json_each(?) AS wanted
               CROSS JOIN games ON games.key = wanted.value JOIN contests USING (layout, rows, cols)"#,
            serde_json::json!(games).to_string()
        );
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// Whether the player has had any game on the contest's board.
    pub async fn knows_board(&self, player: Option<PlayerId>, contest: Contest) -> Result<bool> {
        let select = query_scalar!(
            r#"SELECT EXISTS (SELECT 1 FROM contests JOIN games USING (layout, rows, cols)
                              WHERE contests.key = ? AND player = ?) AS "found: bool""#,
            contest.row_id,
            player
        );
        Ok(select.fetch_one(&self.readers).await?)
    }

    /// Returns the contests with the same mines as `game`, even if `game` is a repeated or imported board.
    pub async fn contests_with_layout_of(
        &self,
        viewer: Option<PlayerId>,
        game: RowId,
        now: Timestamp,
    ) -> Result<Vec<SameLayoutContest>> {
        let select = query!(
            r#"SELECT day, made_at, coalesce(attempt.is_over, (
                          SELECT TRUE FROM games AS own
                          WHERE own.player = ?1 AND own.is_over AND own.layout = seen.layout
                            AND (own.rows, own.cols) = (seen.rows, seen.cols))) AS "is_over?: bool"
               FROM games AS seen
               JOIN contests USING (layout, rows, cols)
               LEFT JOIN entries ON entries.contest = contests.key AND entries.player = ?1
               LEFT JOIN games AS attempt ON attempt.key = game
               WHERE seen.key = ?2"#,
            viewer,
            game
        );
        let rows = select.fetch_all(&self.readers).await?.into_iter();
        let contests = rows.map(|row| SameLayoutContest {
            kind: contest_kind(row.day),
            age: row.made_at.map(|made_at| now.since(made_at)),
            viewer: match row.is_over {
                None => Participation::NotEntered,
                Some(false) => Participation::Playing,
                Some(true) => Participation::Finished,
            },
        });
        Ok(contests.collect())
    }

    /// Returns the kind of contest, if any, in which the owner of `game` has another, unfinished game on its board.
    pub async fn open_attempt_on_board_of(&self, game: RowId) -> Result<Option<ContestKind>> {
        let select = query_scalar!(
            "SELECT day FROM games AS seen
             CROSS JOIN games AS attempt INDEXED BY open_attempts USING (player, layout, rows, cols)
             JOIN contests ON contests.key = attempt.contest
             WHERE seen.key = ?1 AND attempt.key != ?1
               AND attempt.contest IS NOT NULL AND NOT attempt.is_over",
            game
        );
        Ok(select.fetch_optional(&self.readers).await?.map(contest_kind))
    }

    /// Returns the kind of contest, if any, in which the player has an unfinished first attempt on `layout`.
    pub async fn open_attempt_on(
        &self,
        player: Option<PlayerId>,
        layout: &Layout,
    ) -> Result<Option<ContestKind>> {
        let select = query_scalar!(
            "SELECT day FROM games INDEXED BY open_attempts JOIN contests ON contests.key = contest
             WHERE player = ? AND games.layout = ? AND contest IS NOT NULL AND NOT is_over",
            player,
            encode_layout(layout)
        );
        Ok(select.fetch_optional(&self.readers).await?.map(contest_kind))
    }

    /// Returns the days that count for the player's daily streak, oldest first.
    pub async fn days_won(&self, player: Option<PlayerId>) -> Result<Vec<Day>> {
        let select = query_scalar!(
            r#"SELECT DISTINCT contests.day AS "day!"
               FROM entries CROSS JOIN results USING (game) JOIN contests ON key = contest
               WHERE entries.player = ? AND ending = 'won' AND for_daily_streak
               ORDER BY contests.day"#,
            player
        );
        Ok(select.fetch_all(&self.readers).await?)
    }
}

async fn add_entry(
    db: &mut SqliteConnection,
    contest: RowId,
    player: PlayerId,
    game: RowId,
) -> Result<()> {
    query!("UPDATE games SET contest = ? WHERE key = ?", contest, game).execute(&mut *db).await?;
    let insert = query!(
        "INSERT INTO entries (contest, player, game) VALUES (?, ?, ?)",
        contest,
        player,
        game
    );
    insert.execute(db).await?;
    Ok(())
}

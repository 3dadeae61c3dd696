//! Merging two players into one.

use sqlx::{SqliteConnection, query, query_as};

use crate::model::{Eligibility, NewRecording, PlayerId, RowId, SecondAttempt};
use crate::store::records::{derived, results};
use crate::store::{PlayerStore, Result};

impl PlayerStore {
    /// Returns the games that merging two players would make unranked: the later of their two attempts at any daily
    /// board or challenge that both played.
    pub async fn second_attempts(
        &self,
        from: PlayerId,
        into: PlayerId,
    ) -> Result<Vec<SecondAttempt>> {
        second_attempts(&mut *self.readers.acquire().await?, from, into).await
    }

    /// Merges two players: the second gets the first's games, and their name if it has none, and the first is deleted.
    /// If both played the same daily board or challenge, the later game becomes unranked. Returns those later games.
    pub async fn merge_players(
        &self,
        from: PlayerId,
        into: PlayerId,
    ) -> Result<Vec<SecondAttempt>> {
        let mut transaction = self.writer.begin().await?;
        let seconds = second_attempts(&mut transaction, from, into).await?;
        for attempt in &seconds {
            make_repeated(&mut transaction, attempt.contest, attempt.game).await?;
        }
        let select = query!("SELECT name, plain_name FROM players WHERE id = ?", from);
        let given_up = select.fetch_optional(&mut *transaction).await?;
        let (name, plain_name) = given_up.map(|row| (row.name, row.plain_name)).unwrap_or_default();
        let steps = [
            // If both players have the same recording, only one copy is kept.
            query!(
                "DELETE FROM games WHERE player = ?1 AND origin = 'recorded' AND ?1 != ?2 AND EXISTS (
                     SELECT 1 FROM recordings AS own JOIN recordings AS same USING (digest)
                     CROSS JOIN games AS kept ON kept.key = same.game
                     WHERE own.game = games.key AND kept.player = ?2)",
                from,
                into
            ),
            query!(
                "UPDATE players SET recorded_bytes = min(?3, (
                     SELECT sum(recorded_bytes) FROM players WHERE id IN (?1, ?2)))
                 WHERE id = ?2",
                from,
                into,
                NewRecording::BYTES_PER_PLAYER
            ),
            query!("UPDATE entries SET player = ? WHERE player = ?", into, from),
            query!("UPDATE games SET player = ?, ticket = NULL WHERE player = ?", into, from),
            query!("UPDATE results SET player = ? WHERE player = ?", into, from),
            query!("UPDATE exercises SET player = ? WHERE player = ?", into, from),
            query!(
                "INSERT INTO lessons SELECT ?, skill, score, misses FROM lessons WHERE player = ?
                 ON CONFLICT DO UPDATE SET score = max(score, excluded.score)",
                into,
                from
            ),
            // If both have answered one puzzle, the answer of the player who is kept stays.
            query!("UPDATE OR IGNORE puzzle_attempts SET player = ? WHERE player = ?", into, from),
            // The more certain of the two ratings is kept, and the better of the two sprints.
            query!(
                "REPLACE INTO puzzle_ratings SELECT ?1, rating, deviation, volatility FROM puzzle_ratings
                 WHERE player IN (?1, ?2) ORDER BY deviation LIMIT 1",
                into,
                from
            ),
            query!(
                "REPLACE INTO sprints SELECT ?1, started_at, solved, misses, puzzle, earlier_best FROM sprints
                 WHERE player IN (?1, ?2) ORDER BY max(solved, earlier_best) DESC LIMIT 1",
                into,
                from
            ),
            // If either player's current game is in play, it becomes the merged player's current game.
            query!(
                "UPDATE players SET current = coalesce(
                     (SELECT key FROM games JOIN players AS either ON key = either.current
                      WHERE either.id IN (?1, ?2) AND started_at IS NOT NULL AND NOT is_over
                      ORDER BY either.id = ?1),
                     current)
                 WHERE id = ?2",
                from,
                into
            ),
        ];
        for step in steps {
            step.execute(&mut *transaction).await?;
        }
        merge_seats(&mut transaction, from, into).await?;
        if from != into {
            super::delete::delete_row(&mut transaction, from).await?;
        }
        let pass_name_on = query!(
            "UPDATE players SET name = ?, plain_name = ? WHERE id = ? AND name IS NULL",
            name,
            plain_name,
            into
        );
        pass_name_on.execute(&mut *transaction).await?;
        derived::rebuild(&mut transaction, into).await?;
        transaction.commit().await?;
        Ok(seconds)
    }
}

/// Returns the later of two players' attempts at each daily board or challenge that both of them played.
async fn second_attempts(
    db: &mut SqliteConnection,
    from: PlayerId,
    into: PlayerId,
) -> Result<Vec<SecondAttempt>> {
    let select = query_as!(
        SecondAttempt,
        r#"SELECT DISTINCT entries.contest AS "contest!: _", entries.game AS "game!", mine.id AS "id!",
                  ending IS 'won' AS "is_won!: _"
           FROM entries
           CROSS JOIN games AS mine ON mine.key = entries.game
           CROSS JOIN contests AS same_board USING (layout, rows, cols)
           CROSS JOIN entries AS rival ON rival.contest = same_board.key AND rival.player IN (?1, ?2)
           JOIN games AS theirs ON theirs.key = rival.game
           LEFT JOIN results ON results.game = entries.game
           WHERE entries.player IN (?1, ?2) AND rival.player != entries.player
             AND (theirs.started_at IS NULL, ifnull(theirs.started_at, 0), theirs.key)
               < (mine.started_at IS NULL, ifnull(mine.started_at, 0), mine.key)"#,
        from,
        into
    );
    Ok(select.fetch_all(db).await?)
}

async fn make_repeated(db: &mut SqliteConnection, contest: RowId, game: RowId) -> Result<()> {
    for step in [
        query!("DELETE FROM entries WHERE contest = ? AND game = ?", contest, game),
        query!("UPDATE games SET origin = 'repeated', contest = NULL WHERE key = ?", game),
        query!("UPDATE results SET origin = 'repeated' WHERE game = ?", game),
    ] {
        step.execute(&mut *db).await?;
    }
    results::set_eligibility(db, game, Eligibility::repeated()).await
}

/// Gives one player's seats and places in races to another.
async fn merge_seats(db: &mut SqliteConnection, from: PlayerId, into: PlayerId) -> Result<()> {
    let steps = [
            query!(
                "DELETE FROM seats WHERE player IN (?1, ?2) AND has_left AND EXISTS (
                     SELECT 1 FROM seats AS taken
                     WHERE taken.room = seats.room AND taken.player IN (?1, ?2) AND NOT taken.has_left)",
                from,
                into
            ),
            // If both players have a seat in one room, the earlier seat is kept, with the points of both.
            query!(
                "UPDATE seats SET points = seats.points + later.points, wins = seats.wins + later.wins
                 FROM seats AS later
                 WHERE later.room = seats.room AND later.key > seats.key
                   AND later.player IN (?1, ?2) AND seats.player IN (?1, ?2)",
                from,
                into
            ),
            query!(
                "DELETE FROM seats WHERE player IN (?1, ?2) AND EXISTS (
                     SELECT 1 FROM seats AS earlier
                     WHERE earlier.room = seats.room AND earlier.key < seats.key AND earlier.player IN (?1, ?2))",
                from,
                into
            ),
            query!("UPDATE seats SET player = ? WHERE player = ?", into, from),
            query!("UPDATE racers SET player = ? WHERE player = ?", into, from),
    ];
    for step in steps {
        step.execute(&mut *db).await?;
    }
    Ok(())
}

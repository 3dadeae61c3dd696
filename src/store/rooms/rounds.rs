//! Starting, reading and ending rounds.

use std::time::Duration;

use sqlx::{SqliteConnection, query, query_scalar};

use crate::engine::rules::{Kind, Move, TimedMove};
use crate::model::{
    Award, FixedBoard, PlayerId, RaceEntry, Racer, Round, RowId, Run, RunOutcome, Stopwatch, Token,
};
use crate::store::columns::integer;
use crate::store::games::{FORMAT, encode_layout, encode_moves};
use crate::store::kind::stopwatch;
use crate::store::{Result, RoomStore};

impl RoomStore {
    /// Starts a race room's next round, giving each racer a new game on the same board with its first square open.
    pub async fn start_round(
        &self,
        room: RowId,
        (kind, FixedBoard { layout, first }): (Kind, &FixedBoard),
        racers: &[(RowId, Token)],
        Stopwatch { started_at, started_uptime }: Stopwatch,
    ) -> Result<()> {
        // Each of `racers` is the row id of a player's seat in the room, and the id for their new game.
        let opening = TimedMove { at: Duration::ZERO, action: Move::Open(*first) };
        let (layout, log) = (encode_layout(layout), encode_moves(&[opening], Duration::ZERO));
        let (uptime, run) = started_uptime.map(|uptime| (uptime.ms, uptime.run)).unzip();
        let mut db = self.writer.begin().await?;
        self.refuse_if_full(&mut db).await?;
        let update = query_scalar!(
            "UPDATE rooms SET level = ?, variant = ?, round = round + 1, is_open = TRUE, used_at = ?
             WHERE key = ? RETURNING round",
            kind.level,
            kind.variant,
            started_at,
            room
        );
        let round = update.fetch_one(&mut *db).await?;
        let insert = query!(
            "INSERT INTO rounds (room, number, level, variant, started_at, started_uptime, started_run)
             VALUES (?, ?, ?, ?, ?, ?, ?)",
            room,
            round,
            kind.level,
            kind.variant,
            started_at,
            uptime,
            run
        );
        insert.execute(&mut *db).await?;

        for (seat, id) in racers {
            let insert = query!(
                "INSERT INTO games (id, player, level, rows, cols, mines, variant, origin, format,
                                    created_at, started_at, started_uptime, started_run,
                                    layout, first_row, first_col, room, round)
                 SELECT ?1, player, level, ?2, ?3, ?4, variant, 'race', ?5,
                        started_at, started_at, started_uptime, started_run, ?6, ?7, ?8, room, number
                 FROM seats JOIN rounds USING (room) WHERE key = ?9 AND number = ?10
                 RETURNING key, player",
                id,
                kind.size.grid().rows(),
                kind.size.grid().cols(),
                integer(kind.size.mines()),
                FORMAT,
                layout,
                first.row(),
                first.col(),
                seat,
                round
            );
            let Some(game) = insert.fetch_optional(&mut *db).await? else { continue };
            for step in [
                query!("INSERT INTO log_chunks VALUES (?, 0, ?)", game.key, log),
                query!(
                    "INSERT INTO racers (room, round, player, game) VALUES (?, ?, ?, ?)",
                    room,
                    round,
                    game.player,
                    game.key
                ),
            ] {
                step.execute(&mut *db).await?;
            }
        }
        Ok(db.commit().await?)
    }

    /// Returns the games of a round that are still in play, each with its player.
    pub async fn unfinished_runs(&self, room: RowId, round: u32) -> Result<Vec<(PlayerId, Token)>> {
        let select = query!(
            "SELECT player, id FROM games WHERE room = ? AND round = ? AND NOT is_over",
            room,
            round
        );
        let rows = select.fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|row| (row.player, row.id)).collect())
    }

    /// Loads the race round that a game belongs to, or returns `None` if that round has ended.
    pub async fn open_round(&self, race: RaceEntry) -> Result<Option<Round>> {
        let mut db = self.readers.acquire().await?;
        let select = query_scalar!(
            r#"SELECT key AS "key!" FROM rooms WHERE id = ? AND round = ? AND is_open"#,
            race.room,
            race.round
        );
        let Some(room) = select.fetch_optional(&mut *db).await? else { return Ok(None) };
        Ok(latest(&mut db, room).await?.filter(|round| round.number == race.round))
    }

    pub async fn note_late_moves(&self, game: RowId) -> Result<()> {
        let update = query!("UPDATE racers SET had_late_moves = TRUE WHERE game = ?", game);
        update.execute(&self.writer.pool).await?;
        Ok(())
    }

    /// Ends a race round: stores its results and adds to each racer's points in the room. A repeat call does nothing.
    pub async fn end_round(&self, room: RowId, round: &Round) -> Result<()> {
        let mut db = self.writer.begin().await?;
        let close = query!(
            "UPDATE rooms SET is_open = FALSE WHERE key = ? AND round = ? AND is_open",
            room,
            round.number
        );
        if close.execute(&mut *db).await?.rows_affected() == 0 {
            return Ok(());
        }
        for Racer { row_id, player, run, .. } in &round.racers {
            let Award { place, points } = round.score(run);
            for step in [
                query!(
                    "UPDATE racers
                     SET outcome = ?, time_ms = ?, cleared = ?, to_clear = ?, place = ?, points = ?
                     WHERE key = ?",
                    run.outcome.unwrap_or(RunOutcome::CutOff),
                    integer(run.time.as_millis()),
                    run.cleared,
                    run.to_clear,
                    place,
                    points,
                    row_id
                ),
                query!(
                    "UPDATE seats SET points = points + ?, wins = wins + ? WHERE room = ? AND player = ?",
                    points,
                    run.is_won() && place == 1,
                    room,
                    player
                ),
            ] {
                step.execute(&mut *db).await?;
            }
        }
        Ok(db.commit().await?)
    }
}

pub async fn latest(db: &mut SqliteConnection, room: RowId) -> Result<Option<Round>> {
    let select = query!(
        "SELECT round, is_open, rounds.level, rounds.variant, started_at, started_uptime, started_run
         FROM rooms JOIN rounds ON (room, number) = (key, round) WHERE key = ?",
        room
    );
    let Some(round) = select.fetch_optional(&mut *db).await? else { return Ok(None) };
    let select = query!(
        r#"SELECT racers.key AS "key!", racers.player, games.id AS "game?", name, outcome, time_ms, cleared,
                  to_clear, had_late_moves, place, racers.points
           FROM racers LEFT JOIN seats USING (room, player) LEFT JOIN games ON games.key = game
           WHERE racers.room = ? AND racers.round = ? ORDER BY racers.key"#,
        room,
        round.round
    );
    let racers = select.fetch_all(db).await?.into_iter().map(|row| Racer {
        row_id: row.key,
        player: row.player,
        game: row.game,
        name: row.name,
        run: Run {
            // A racer who deleted their game in mid-round will not finish it.
            outcome: row.outcome.or(row.game.is_none().then_some(RunOutcome::GaveUp)),
            cleared: row.cleared,
            to_clear: row.to_clear,
            time: Duration::from_millis(row.time_ms),
            ..Run::default()
        },
        had_late_moves: row.had_late_moves,
        award: row.place.zip(row.points).map(|(place, points)| Award { place, points }),
    });
    Ok(Some(Round {
        number: round.round,
        kind: Kind { variant: round.variant, ..Kind::standard(round.level) },
        stopwatch: stopwatch(round.started_at, round.started_uptime, round.started_run),
        is_open: round.is_open,
        racers: racers.collect(),
    }))
}

//! Starting, reading and ending rounds.

use std::time::Duration;

use sqlx::{SqliteConnection, query, query_scalar};

use crate::engine::rules::{Kind, Move, TimedMove};
use crate::model::{
    Award, FixedBoard, PlayerId, RaceEntry, Racer, Round, RoundSetup, RowId, Run, RunOutcome,
    Stopwatch, Token,
};
use crate::store::columns::integer;
use crate::store::games::{FORMAT, encode_layout, encode_moves};
use crate::store::kind::{setup_of, stopwatch};
use crate::store::{Result, RoomStore};

impl RoomStore {
    pub async fn choose_setup(&self, room: RowId, setup: RoundSetup) -> Result<()> {
        save_setup(&mut *self.writer.pool.acquire().await?, room, setup).await
    }

    /// Loads one of a room's rounds, or returns `None` if there is no such round or it has not ended.
    pub async fn ended_round(&self, room: RowId, number: u32) -> Result<Option<Round>> {
        let round = load(&mut *self.readers.acquire().await?, room, number).await?;
        Ok(round.filter(|round| !round.is_open))
    }

    /// Starts a race room's next round, giving each racer a new game on the same board with its first square open.
    pub async fn start_round(
        &self,
        room: RowId,
        (setup, FixedBoard { layout, first }): (RoundSetup, &FixedBoard),
        racers: &[(RowId, Token)],
        Stopwatch { started_at, started_uptime }: Stopwatch,
    ) -> Result<()> {
        // Each of `racers` is the row id of a player's seat in the room, and the id for their new game.
        let opening = TimedMove { at: Duration::ZERO, action: Move::Open(*first) };
        let (layout, log) = (encode_layout(layout), encode_moves(&[opening], Duration::ZERO));
        let (uptime, run) = started_uptime.map(|uptime| (uptime.ms, uptime.run)).unzip();
        let mut db = self.writer.begin().await?;
        self.refuse_if_full(&mut db).await?;
        save_setup(&mut db, room, setup).await?;
        let update = query_scalar!(
            "UPDATE rooms SET round = round + 1, is_open = TRUE, used_at = ? WHERE key = ? RETURNING round",
            started_at,
            room
        );
        let round = update.fetch_one(&mut *db).await?;
        let insert = query!(
            "INSERT INTO rounds (room, number, level, rows, cols, mines, variant, lives, last_call,
                                 started_at, started_uptime, started_run)
             SELECT key, round, level, rows, cols, mines, variant, lives, last_call, used_at, ?, ?
             FROM rooms WHERE key = ?",
            uptime,
            run,
            room
        );
        insert.execute(&mut *db).await?;

        for (seat, id) in racers {
            let insert = query!(
                "INSERT INTO games (id, player, level, rows, cols, mines, variant, origin, format,
                                    created_at, started_at, started_uptime, started_run,
                                    layout, first_row, first_col, room, round)
                 SELECT ?, player, level, rows, cols, mines, variant, 'race', ?,
                        started_at, started_at, started_uptime, started_run, ?, ?, ?, room, number
                 FROM seats JOIN rounds USING (room) WHERE key = ? AND number = ?
                 RETURNING key, player",
                id,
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
        Ok(load(&mut db, room, race.round).await?.filter(|round| round.is_open))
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
                     SET outcome = ?, time_ms = ?, cleared = ?, to_clear = ?, mines_survived = ?, place = ?, points = ?
                     WHERE key = ?",
                    run.outcome.unwrap_or(RunOutcome::CutOff),
                    integer(run.time.as_millis()),
                    run.cleared,
                    run.to_clear,
                    run.mines_survived,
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

pub async fn save_setup(db: &mut SqliteConnection, room: RowId, setup: RoundSetup) -> Result<()> {
    let RoundSetup { kind: Kind { level, size, variant }, lives, last_call } = setup;
    let update = query!(
        "UPDATE rooms SET level = ?, rows = ?, cols = ?, mines = ?, variant = ?, lives = ?, last_call = ?
         WHERE key = ?",
        level,
        size.grid().rows(),
        size.grid().cols(),
        integer(size.mines()),
        variant,
        lives,
        integer(last_call.as_secs()),
        room
    );
    update.execute(db).await?;
    Ok(())
}

pub async fn load(db: &mut SqliteConnection, room: RowId, number: u32) -> Result<Option<Round>> {
    let select = query!(
        r#"SELECT level, rows, cols, mines, variant, lives, last_call, started_at, started_uptime, started_run,
                  (SELECT is_open AND round = number FROM rooms WHERE key = room) AS "is_open!: bool"
           FROM rounds WHERE room = ? AND number = ?"#,
        room,
        number
    );
    let Some(round) = select.fetch_optional(&mut *db).await? else { return Ok(None) };
    let select = query!(
        r#"SELECT racers.key AS "key!", racers.player, games.id AS "game?", name, outcome, time_ms, cleared,
                  to_clear, mines_survived, had_late_moves, place, racers.points
           FROM racers LEFT JOIN seats USING (room, player) LEFT JOIN games ON games.key = game
           WHERE racers.room = ? AND racers.round = ? ORDER BY racers.key"#,
        room,
        number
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
            mines_survived: row.mines_survived,
            time: Duration::from_millis(row.time_ms),
            ..Run::default()
        },
        had_late_moves: row.had_late_moves,
        award: row.place.zip(row.points).map(|(place, points)| Award { place, points }),
    });
    Ok(Some(Round {
        number,
        setup: setup_of!(round)?,
        stopwatch: stopwatch(round.started_at, round.started_uptime, round.started_run),
        is_open: round.is_open,
        racers: racers.collect(),
    }))
}

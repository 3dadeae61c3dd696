//! Writing moves, and the start or the end of a game that came with them.

use sqlx::{QueryBuilder, SqliteConnection, query};

use super::encoding::{encode_layout, encode_moves};
use crate::engine::rules::{Rulings, Square};
use crate::model::{Finish, GameResult, RowId, Run, Save, Stopwatch, Timing};
use crate::store::Result;
use crate::store::columns::integer;
use crate::store::records::{derived, results};
use crate::store::writer::Writer;

/// Roughly how many of a game's moves are stored per database row. Only the last row is rewritten when moves are added,
/// so saving stays fast in a long game.
const MOVES_PER_CHUNK: u32 = 64;
/// The most game updates that one SQL statement writes. The cap keeps the cache of prepared statements small.
const ROWS_PER_STATEMENT: usize = 24;

/// Writes several requests' moves in one transaction. Returns, for each request, its game's result if the game ended.
pub async fn commit(writer: &Writer, saves: &[Save]) -> Result<Vec<Option<GameResult>>> {
    let mut transaction = writer.begin().await?;
    for some in saves.chunks(ROWS_PER_STATEMENT) {
        append_moves(&mut transaction, some).await?;
        count_moves(&mut transaction, some).await?;
        make_current(&mut transaction, some).await?;
    }
    let mut results = Vec::with_capacity(saves.len());
    for save in saves {
        if let Some(timing) = save.timing {
            save_timing(&mut transaction, save, timing).await?;
        }
        if save.layout.is_some() || save.rulings != Rulings::default() {
            save_mines(&mut transaction, save).await?;
        }
        if let Some(run) = save.run.as_ref().filter(|run| run.is_over()) {
            save_run(&mut transaction, save.game, run).await?;
        }
        results.push(match save.finish {
            Some(finish) => Some(save_finish(&mut transaction, save.game, finish).await?),
            None => None,
        });
    }
    transaction.commit().await?;
    Ok(results)
}

async fn append_moves(db: &mut SqliteConnection, saves: &[Save]) -> Result<()> {
    QueryBuilder::new("INSERT INTO log_chunks (game, chunk, moves) ")
        .push_values(saves, |mut row, save| {
            row.push_bind(save.game)
                .push_bind(save.revision / MOVES_PER_CHUNK)
                .push_bind(encode_moves(&save.moves, save.previous_at));
        })
        .push(" ON CONFLICT DO UPDATE SET moves = CAST(moves || excluded.moves AS BLOB)")
        .build()
        .execute(db)
        .await?;
    Ok(())
}

async fn count_moves(db: &mut SqliteConnection, saves: &[Save]) -> Result<()> {
    let pages: Vec<_> =
        saves.iter().filter_map(|save| Some((save.game, save.client.as_ref()?))).collect();
    if !pages.is_empty() {
        QueryBuilder::new("INSERT INTO pages (game, page, applied) ")
            .push_values(pages, |mut row, (game, (page, applied))| {
                row.push_bind(game).push_bind(page).push_bind(applied);
            })
            .push(" ON CONFLICT DO UPDATE SET applied = excluded.applied")
            .build()
            .execute(db)
            .await?;
    }
    Ok(())
}

async fn make_current(db: &mut SqliteConnection, saves: &[Save]) -> Result<()> {
    QueryBuilder::new("WITH played (player, game) AS (")
        .push_values(saves, |mut row, save| {
            row.push_bind(save.played_by).push_bind(save.game);
        })
        .push(") UPDATE players SET current = game FROM played")
        .push(" WHERE id = player AND current IS NOT game")
        .build()
        .execute(db)
        .await?;
    Ok(())
}

/// Stores when a game's timer started and whether its time is reliable, and its first opened square if `save` has one.
async fn save_timing(db: &mut SqliteConnection, save: &Save, timing: Timing) -> Result<()> {
    let Stopwatch { started_at, started_uptime } = timing.stopwatch;
    let update = query!(
        "UPDATE games SET started_at = ?, started_uptime = ?, started_run = ?, is_untimed = ?,
                          first_row = ifnull(?, first_row), first_col = ifnull(?, first_col)
         WHERE key = ?",
        started_at,
        started_uptime.map(|uptime| uptime.ms),
        started_uptime.map(|uptime| uptime.run),
        timing.is_untimed,
        save.first.map(Square::row),
        save.first.map(Square::col),
        save.game
    );
    update.execute(db).await?;
    Ok(())
}

async fn save_mines(db: &mut SqliteConnection, save: &Save) -> Result<()> {
    let update = query!(
        "UPDATE games SET layout = ifnull(?, layout), forced = forced + ?, unweighed = unweighed + ?
         WHERE key = ?",
        save.layout.as_ref().map(encode_layout),
        save.rulings.forced,
        save.rulings.unweighed,
        save.game
    );
    update.execute(db).await?;
    Ok(())
}

/// Copies a racer's outcome and progress from their game into the race's results.
async fn save_run(db: &mut SqliteConnection, game: RowId, run: &Run) -> Result<()> {
    // The round needs its own copy, because the game can be deleted.
    let update = query!(
        "UPDATE racers SET outcome = ?, time_ms = ?, cleared = ?, to_clear = ?, mines_survived = ?
         WHERE game = ?",
        run.outcome,
        integer(run.time.as_millis()),
        run.cleared,
        run.to_clear,
        run.mines_survived,
        game
    );
    update.execute(db).await?;
    Ok(())
}

async fn save_finish(db: &mut SqliteConnection, game: RowId, finish: Finish) -> Result<GameResult> {
    let (player, result) = results::insert(db, game, finish).await?;
    derived::add(db, player, &[result]).await?;
    Ok(result)
}

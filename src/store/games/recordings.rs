//! Storing uploaded recordings of games that were played in other programs.

use std::time::Duration;

use sqlx::{SqliteConnection, query};

use super::encoding::{FORMAT, decode_pointer, encode_layout, encode_moves, encode_pointer};
use crate::engine::recording::{Original, Transcript};
use crate::engine::rules::Clicks;
use crate::model::{
    GameResult, KeptGame, NewRecording, PlayerId, Recorded, RowId, Timestamp, Token,
};
use crate::store::columns::integer;
use crate::store::records::{derived, results};
use crate::store::{Error, GameStore, Result};

/// Roughly how many bytes a game's rows and index entries take, not counting its blobs.
pub const BYTES_PER_GAME: usize = 1000;

impl GameStore {
    /// Stores a player's uploaded games in one transaction, skipping duplicates. Returns one entry per game: the stored
    /// game, whether new or not, or an error if there was no space for it.
    pub async fn add_recordings(
        &self,
        (player, upload): (PlayerId, Token),
        recordings: &[(Token, &NewRecording)],
        now: Timestamp,
    ) -> Result<Vec<Result<KeptGame>>> {
        let mut db = self.writer.begin().await?;
        let (mut outcomes, mut added) = (Vec::new(), Vec::new());
        for &(id, new) in recordings {
            if let Some(known) = find(&mut db, player, new).await? {
                outcomes.push(Ok(known));
                continue;
            }
            outcomes.push(
                match self.insert_recording(&mut db, (player, upload), (id, new), now).await {
                    Ok(result) => {
                        added.push(result);
                        Ok(KeptGame { row_id: result.row_id, id, is_new: true })
                    }
                    Err(error @ (Error::Full(_) | Error::NoRoomForRecordings)) => Err(error),
                    Err(error) => return Err(error),
                },
            );
        }
        derived::add(&mut db, player, &added).await?;
        db.commit().await?;
        Ok(outcomes)
    }

    /// Returns the player's stored game that an uploaded recording duplicates, if there is one.
    pub async fn find_recording(
        &self,
        player: PlayerId,
        new: &NewRecording,
    ) -> Result<Option<KeptGame>> {
        find(&mut *self.readers.acquire().await?, player, new).await
    }

    /// Inserts one recording as a finished game. If there is no space for it, fails before writing anything.
    async fn insert_recording(
        &self,
        db: &mut SqliteConnection,
        (player, upload): (PlayerId, Token),
        (id, new): (Token, &NewRecording),
        now: Timestamp,
    ) -> Result<GameResult> {
        let Transcript { layout, variant, first, log, time, original } = &new.transcript;
        let (layout, log, pointer) = (
            encode_layout(layout),
            encode_moves(log, Duration::ZERO),
            encode_pointer(&original.pointer),
        );
        self.refuse_if_full(db).await?;
        let charge = query!(
            "UPDATE players SET recorded_bytes = recorded_bytes + ?1
             WHERE id = ?2 AND recorded_bytes + ?1 <= ?3",
            integer(BYTES_PER_GAME + layout.len() + log.len() + pointer.len()),
            player,
            NewRecording::BYTES_PER_PLAYER
        );
        if charge.execute(&mut *db).await?.rows_affected() == 0 {
            return Err(Error::NoRoomForRecordings);
        }

        let insert = query!(
            "INSERT INTO games (id, player, level, rows, cols, mines, variant, origin, format, created_at,
                                started_at, layout, first_row, first_col)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            id,
            player,
            new.kind.level,
            new.kind.size.grid().rows(),
            new.kind.size.grid().cols(),
            integer(new.kind.size.mines()),
            variant,
            new.finish.origin,
            FORMAT,
            now,
            new.finish.finished_at.minus(*time),
            layout,
            first.row(),
            first.col()
        );
        let game = RowId(insert.execute(&mut *db).await?.last_insert_rowid());
        query!("INSERT INTO log_chunks VALUES (?, 0, ?)", game, log).execute(&mut *db).await?;
        let insert = query!(
            "INSERT INTO recordings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            game,
            new.digests[0],
            original.rules,
            new.is_dated,
            original.clicks.left,
            original.clicks.right,
            original.clicks.chords,
            pointer,
            upload
        );
        insert.execute(&mut *db).await?;
        Ok(results::insert(db, game, new.finish).await?.1)
    }
}

/// Finds the player's stored game that an upload duplicates: an earlier upload, or a game played on this site.
async fn find(
    db: &mut SqliteConnection,
    player: PlayerId,
    new: &NewRecording,
) -> Result<Option<KeptGame>> {
    let select = query!(
        r#"SELECT key AS "key!", id AS "id!" FROM games WHERE +player = ?1 AND key IN (
               SELECT game FROM recordings WHERE digest IN (?2, ?3)
               UNION ALL
               SELECT game FROM totals
               CROSS JOIN results INDEXED BY results_by_date
               ON results.player = ?1 AND results.level IS totals.level AND (results.variant, results.is_recorded) = (totals.variant, totals.is_recorded)
               CROSS JOIN games AS played ON played.key = game
               WHERE totals.player = ?1 AND NOT totals.is_recorded AND finished_at = ?4 AND played.layout = ?5)"#,
        player,
        new.digests[0],
        new.digests[1],
        new.finish.finished_at,
        encode_layout(&new.transcript.layout)
    );
    let row = select.fetch_optional(db).await?;
    Ok(row.map(|row| KeptGame { row_id: row.key, id: row.id, is_new: false }))
}

pub async fn load(db: &mut SqliteConnection, game: RowId) -> Result<Recorded> {
    let select = query!(
        "SELECT rules, is_dated, lefts, rights, chords, pointer FROM recordings WHERE game = ?",
        game
    );
    let row = select.fetch_optional(db).await?.ok_or(Error::Corrupt("recording"))?;
    let original = Original {
        rules: row.rules,
        clicks: Clicks { left: row.lefts, right: row.rights, chords: row.chords },
        pointer: decode_pointer(&row.pointer).ok_or(Error::Corrupt("pointer"))?,
    };
    Ok(Recorded { original, is_dated: row.is_dated })
}

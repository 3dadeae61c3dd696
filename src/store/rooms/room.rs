//! Making, finding and clearing rooms.

use sqlx::{query, query_as, query_scalar};

use crate::model::{
    Name, OwnRoom, PlayerId, Role, Room, RoundSetup, RowId, Seat, Timestamp, Token,
};
use crate::store::kind::setup_of;
use crate::store::{Result, RoomStore};

impl RoomStore {
    /// Creates a race room with its host as the first member, and returns its id. A retried request (one with the same
    /// idempotency key) returns the id of the room that it created before.
    pub async fn create_room(
        &self,
        (id, idempotency_key): (Token, Option<Token>),
        setup: RoundSetup,
        host: (PlayerId, &Name, Option<Role>),
        now: Timestamp,
    ) -> Result<Token> {
        let mut db = self.writer.begin().await?;
        let insert = query!(
            r#"INSERT INTO rooms (id, ticket, variant, used_at) VALUES (?, ?, ?, ?)
               ON CONFLICT (ticket) DO UPDATE SET id = id RETURNING key AS "key!", id"#,
            id,
            idempotency_key,
            setup.kind.variant,
            now
        );
        let room = insert.fetch_one(&mut *db).await?;
        if room.id == id {
            self.refuse_if_full(&mut db).await?;
            super::rounds::save_setup(&mut db, room.key, setup).await?;
            super::seats::take(&mut db, room.key, host, now).await?;
        }
        db.commit().await?;
        Ok(room.id)
    }

    /// Loads a room with its latest round. The progress of racers who are still playing is left at its default.
    pub async fn room(&self, id: Token) -> Result<Option<Room>> {
        let mut db = self.readers.begin().await?;
        let select = query!(
            r#"SELECT key AS "key!", round, level, rows, cols, mines, variant, lives, last_call,
                      code, code_expires_at, is_locked, deletions
               FROM rooms, site WHERE rooms.id = ?"#,
            id
        );
        let Some(row) = select.fetch_optional(&mut *db).await? else { return Ok(None) };
        let mut room = Room {
            row_id: row.key,
            id,
            code: row.code,
            code_expires_at: row.code_expires_at,
            is_locked: row.is_locked,
            next_setup: setup_of!(row)?,
            latest_round: super::rounds::load(&mut db, row.key, row.round).await?,
            seats: Vec::new(),
            removed: Vec::new(),
            deletions: row.deletions,
        };
        let select = query!(
            r#"SELECT key AS "key!", player, name, role, points, wins, seen_at, seen_round
               FROM seats WHERE room = ? AND NOT has_left ORDER BY key"#,
            row.key
        );
        for row in select.fetch_all(&mut *db).await? {
            let Some(name) = row.name else {
                room.removed.push(row.player);
                continue;
            };
            room.seats.push(Seat {
                row_id: row.key,
                player: row.player,
                name,
                role: row.role,
                points: row.points,
                wins: row.wins,
                seen_at: row.seen_at,
                seen_round: row.seen_round,
                is_elsewhere: false,
            });
        }
        Ok(Some(room))
    }

    /// Returns how many players have ever been deleted or merged away. A rise means that a cached room may be stale.
    pub async fn count_deletions(&self) -> Result<i64> {
        Ok(query_scalar!("SELECT deletions FROM site").fetch_one(&self.readers).await?)
    }

    pub async fn set_locked(&self, room: RowId, is_locked: bool) -> Result<()> {
        let update = query!("UPDATE rooms SET is_locked = ? WHERE key = ?", is_locked, room);
        update.execute(&self.writer.pool).await?;
        Ok(())
    }

    /// Returns up to 100 rooms in which the player has a seat, most recently used first.
    pub async fn rooms_of(&self, player: Option<PlayerId>) -> Result<Vec<OwnRoom>> {
        let select = query_as!(
            OwnRoom,
            r#"SELECT id, round AS rounds, round - is_open > seen_round AS "has_news!: bool",
                      (SELECT count(name) FROM seats
                       WHERE room = rooms.key AND role = 'racer' AND NOT has_left) AS "seats!: u32",
                      (SELECT name FROM seats WHERE room = rooms.key AND name IS NOT NULL AND NOT has_left
                       ORDER BY key LIMIT 1) AS "host!: String"
               FROM seats JOIN rooms ON rooms.key = room
               WHERE player = ? AND name IS NOT NULL AND NOT has_left ORDER BY used_at DESC LIMIT 100"#,
            player
        );
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// Returns up to 200 rooms whose round began before `started_before` and has not ended.
    pub async fn rooms_open_since(&self, started_before: Timestamp) -> Result<Vec<Token>> {
        let select = query_scalar!(
            "SELECT id FROM rooms JOIN rounds ON (room, number) = (key, round)
             WHERE is_open AND started_at < ? LIMIT 200",
            started_before
        );
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// Deletes the rooms last used before `used_before` that never had a round, or that have nobody seated.
    pub async fn clear_empty_rooms(&self, used_before: Timestamp) -> Result<()> {
        let delete_some = || {
            query!(
                "DELETE FROM rooms WHERE key IN (
                     SELECT key FROM rooms WHERE NOT is_open AND used_at < ? AND (round = 0 OR NOT EXISTS (
                         SELECT 1 FROM seats WHERE room = rooms.key AND name IS NOT NULL AND NOT has_left)) LIMIT 5)",
                used_before
            )
        };
        self.writer.until_done(delete_some).await
    }
}

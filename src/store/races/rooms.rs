//! Making, finding and clearing rooms.

use sqlx::{query, query_as, query_scalar};

use crate::model::{Name, OwnRoom, PlayerId, Room, Seat, Timestamp, Token};
use crate::rules::{Kind, Level, Variant};
use crate::store::database::Store;
use crate::store::error::Result;

impl Store {
    /// Makes a room called `id` and seats its host, unless this ticket has made one. Returns its id.
    pub async fn create_room(
        &self,
        (id, ticket): (Token, Option<Token>),
        (level, variant): (Level, Variant),
        (host, name): (PlayerId, &Name),
        now: Timestamp,
    ) -> Result<Token> {
        let mut db = self.writer.begin().await?;
        let insert = query!(
            r#"INSERT INTO rooms (id, ticket, level, variant, used_at) VALUES (?, ?, ?, ?, ?)
               ON CONFLICT (ticket) DO UPDATE SET id = id RETURNING key AS "key!", id"#,
            id,
            ticket,
            level,
            variant,
            now
        );
        let room = insert.fetch_one(&mut *db).await?;
        if room.id == id {
            self.refuse_if_full(&mut db).await?;
            super::seats::take(&mut db, room.key, host, name, now).await?;
        }
        db.commit().await?;
        Ok(room.id)
    }

    /// Its seats have their games, but no runs yet.
    pub async fn room(&self, id: Token) -> Result<Option<Room>> {
        let mut db = self.readers.begin().await?;
        let select = query!(
            r#"SELECT key AS "key!", level, variant, round, starts_at, is_open FROM rooms WHERE id = ?"#,
            id
        );
        let Some(row) = select.fetch_optional(&mut *db).await? else { return Ok(None) };
        let mut room = Room {
            row_id: row.key,
            id,
            kind: Kind { variant: row.variant, ..Kind::standard(row.level) },
            round: row.round,
            starts_at: row.starts_at,
            is_open: row.is_open,
            seats: Vec::new(),
            removed: Vec::new(),
        };
        let select = query!(
            r#"SELECT seats.key AS "key!", seats.player, name, points, wins, seen_at, seen_round, earned,
                      games.id AS "game?"
               FROM seats LEFT JOIN games ON games.key = game WHERE seats.room = ? ORDER BY seats.key"#,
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
                points: row.points,
                wins: row.wins,
                seen_at: row.seen_at,
                seen_round: row.seen_round,
                game: row.game,
                run: None,
                earned: row.earned,
            });
        }
        Ok(Some(room))
    }

    /// Those that were used last come first.
    pub async fn rooms_of(&self, player: Option<PlayerId>) -> Result<Vec<OwnRoom>> {
        let select = query_as!(
            OwnRoom,
            r#"SELECT id, round AS rounds, round - is_open > seen_round AS "has_news!: bool",
                      (SELECT count(name) FROM seats WHERE room = rooms.key) AS "seats!: u32",
                      (SELECT name FROM seats WHERE room = rooms.key AND name IS NOT NULL
                       ORDER BY key LIMIT 1) AS "host!: String"
               FROM seats JOIN rooms ON rooms.key = room
               WHERE player = ? AND name IS NOT NULL ORDER BY used_at DESC LIMIT 100"#,
            player
        );
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// Some whose round is still open, though it began before then.
    pub async fn rooms_open_since(&self, started_before: Timestamp) -> Result<Vec<Token>> {
        let select = query_scalar!(
            "SELECT id FROM rooms WHERE is_open AND starts_at < ? LIMIT 200",
            started_before
        );
        Ok(select.fetch_all(&self.readers).await?)
    }

    /// Clears the unused rooms that nobody would miss: those with no round, or with nobody seated.
    pub async fn clear_empty_rooms(&self, used_before: Timestamp) -> Result<()> {
        let delete_some = || {
            query!(
                "DELETE FROM rooms WHERE key IN (
                     SELECT key FROM rooms WHERE NOT is_open AND used_at < ? AND (round = 0 OR NOT EXISTS (
                         SELECT 1 FROM seats WHERE room = rooms.key AND name IS NOT NULL)) LIMIT 5)",
                used_before
            )
        };
        self.writer.until_done(delete_some).await
    }
}

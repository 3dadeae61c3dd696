//! Taking and giving up seats.

use sqlx::{SqliteConnection, query, query_scalar};

use crate::model::{Name, PlayerId, Role, RowId, Timestamp, Token};
use crate::store::{Result, RoomStore};

/// How many removed players a room remembers, in order to keep them from rejoining.
const MAX_REMOVED: u32 = 200;

impl RoomStore {
    /// Seats a player under a name, as a racer unless a role is given. A player who already has a seat keeps it.
    pub async fn take_seat(
        &self,
        room: RowId,
        member: (PlayerId, &Name, Option<Role>),
        now: Timestamp,
    ) -> Result<()> {
        let mut transaction = self.writer.begin().await?;
        take(&mut transaction, room, member, now).await?;
        Ok(transaction.commit().await?)
    }

    /// Takes a player out of a race room at their own request. Their name is kept if past rounds need to show it.
    pub async fn leave_seat(&self, seat: RowId) -> Result<()> {
        for step in [
            query!("UPDATE seats SET has_left = TRUE WHERE key = ?", seat),
            query!(
                "DELETE FROM seats WHERE key = ? AND NOT EXISTS (
                     SELECT 1 FROM racers WHERE player = seats.player AND room = seats.room)",
                seat
            ),
        ] {
            step.execute(&self.writer.pool).await?;
        }
        Ok(())
    }

    /// Expels a player from a race room, and bars them from rejoining it.
    pub async fn remove_seat(&self, room: RowId, seat: RowId) -> Result<()> {
        for step in [
            query!("UPDATE seats SET name = NULL WHERE key = ?", seat),
            query!(
                "DELETE FROM seats WHERE key IN (
                     SELECT key FROM seats WHERE room = ? AND name IS NULL
                     ORDER BY seen_at DESC LIMIT -1 OFFSET ?)",
                room,
                MAX_REMOVED
            ),
        ] {
            step.execute(&self.writer.pool).await?;
        }
        Ok(())
    }

    /// Records that a race room's member was present at `now`, and has seen the results of the first `rounds` rounds.
    pub async fn mark_present(&self, seat: RowId, rounds: u32, now: Timestamp) -> Result<()> {
        let update =
            query!("UPDATE seats SET seen_at = ?, seen_round = ? WHERE key = ?", now, rounds, seat);
        update.execute(&self.writer.pool).await?;
        Ok(())
    }

    /// Returns the player's role in a room and when they were last seen there, or `None` if they have no seat.
    pub async fn presence(
        &self,
        room: Token,
        player: Option<PlayerId>,
    ) -> Result<Option<(Role, Timestamp)>> {
        let select = query!(
            "SELECT role, seen_at FROM seats JOIN rooms ON rooms.key = room
             WHERE id = ? AND player = ? AND name IS NOT NULL AND NOT has_left",
            room,
            player
        );
        Ok(select.fetch_optional(&self.readers).await?.map(|row| (row.role, row.seen_at)))
    }

    /// Returns the name that the player used in the last room that they joined.
    pub async fn last_seat_name(&self, player: Option<PlayerId>) -> Result<Option<String>> {
        let select = query_scalar!(
            "SELECT name FROM seats WHERE player = ? AND name IS NOT NULL ORDER BY key DESC",
            player
        );
        Ok(select.fetch_optional(&self.readers).await?.flatten())
    }
}

pub async fn take(
    db: &mut SqliteConnection,
    room: RowId,
    (player, name, role): (PlayerId, &Name, Option<Role>),
    now: Timestamp,
) -> Result<()> {
    // A player who left and rejoins starts again, with no points and last in the order of seats.
    let forget =
        query!("DELETE FROM seats WHERE room = ? AND player = ? AND has_left", room, player);
    forget.execute(&mut *db).await?;
    let upsert = query!(
        "INSERT INTO seats (room, player, name, seen_at, seen_round, role)
         SELECT key, ?2, ?3, ?4, round - is_open, ifnull(?5, 'racer') FROM rooms WHERE key = ?1
         ON CONFLICT DO UPDATE SET name = ?3, seen_at = ?4, role = ifnull(?5, role)",
        room,
        player,
        name.shown(),
        now,
        role
    );
    upsert.execute(&mut *db).await?;
    query!("UPDATE rooms SET used_at = ? WHERE key = ?", now, room).execute(db).await?;
    Ok(())
}

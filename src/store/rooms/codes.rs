//! The codes with which people join rooms.

use sqlx::{query, query_scalar};

use crate::model::{JoinCode, RowId, Timestamp, Token};
use crate::store::{Result, RoomStore};

impl RoomStore {
    /// Returns the room that `code` leads to, unless the code has expired.
    pub async fn room_with_code(&self, code: JoinCode, now: Timestamp) -> Result<Option<Token>> {
        let select =
            query_scalar!("SELECT id FROM rooms WHERE code = ? AND code_expires_at > ?", code, now);
        Ok(select.fetch_optional(&self.readers).await?)
    }

    /// Gives `code` to a room. Returns `false`, and changes nothing, if a room is still using that code.
    pub async fn assign_code(&self, room: RowId, code: JoinCode, now: Timestamp) -> Result<bool> {
        let mut db = self.writer.begin().await?;
        let release = query!(
            "UPDATE rooms SET code = NULL WHERE code = ? AND code_expires_at <= ?",
            code,
            now
        );
        release.execute(&mut *db).await?;
        let assign = query!(
            "UPDATE rooms SET code = ?1, code_expires_at = ?2
             WHERE key = ?3 AND NOT EXISTS (SELECT 1 FROM rooms WHERE code = ?1)",
            code,
            now.plus(JoinCode::LIFETIME),
            room
        );
        let is_assigned = assign.execute(&mut *db).await?.rows_affected() == 1;
        db.commit().await?;
        Ok(is_assigned)
    }

    pub async fn extend_code(&self, room: RowId, until: Timestamp) -> Result<()> {
        let update = query!("UPDATE rooms SET code_expires_at = ? WHERE key = ?", until, room);
        update.execute(&self.writer.pool).await?;
        Ok(())
    }
}

//! Giving rooms their codes, and finding a room by its code.

use super::live_room::LiveRoom;
use super::service::Rooms;
use crate::app::{Error, RaceError, Result};
use crate::model::{JoinCode, PlayerId, RowId, Token};

/// How many random codes to try for a room. Even with half of all codes in use, one in a million rooms would get none.
const MAX_TRIES: usize = 20;

impl Rooms {
    /// Returns the room that `code` leads to, if any. A locked room is an error, unless the visitor is a member.
    pub async fn find_room(
        &self,
        visitor: Option<PlayerId>,
        code: JoinCode,
    ) -> Result<Option<Token>> {
        let Some(id) = self.store.room_with_code(code, self.clock.now()).await? else {
            return Ok(None);
        };
        let live = self.live_room(id).await?;
        let room = live.lock();
        if room.is_locked && room.seat_of(visitor).is_none() {
            return Err(RaceError::Locked.into());
        }
        Ok(Some(id))
    }

    /// Gives a room a new code if it has none that works, and `visitor` is one of its members.
    pub(super) async fn renew_code(
        &self,
        live: &LiveRoom,
        visitor: Option<PlayerId>,
    ) -> Result<()> {
        let in_need = || {
            let room = live.lock();
            let is_needed =
                room.seat_of(visitor).is_some() && room.working_code(self.clock.now()).is_none();
            is_needed.then_some(room.row_id)
        };
        if in_need().is_some() {
            let _turn = live.turn.lock().await;
            if let Some(room) = in_need() {
                self.change_code(room).await?;
                self.reload(live).await?;
            }
        }
        Ok(())
    }

    pub(super) async fn change_code(&self, room: RowId) -> Result<()> {
        for _ in 0..MAX_TRIES {
            let code = JoinCode::random(&mut rand::rng());
            if self.store.assign_code(room, code, self.clock.now()).await? {
                return Ok(());
            }
        }
        Err(Error::Busy)
    }
}

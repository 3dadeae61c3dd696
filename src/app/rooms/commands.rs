//! The commands that players send to a room.

use super::live_room::LiveRoom;
use super::service::Rooms;
use crate::app::games::Batch;
use crate::app::{Error, RaceError, Result, new_token};
use crate::model::{
    JoinCode, Name, NameError, PlayerId, Role, Room, RoundSetup, RowId, SetupChange, Token,
};

/// A player's action in a race room. `round` is the round on their page, so a stale page cannot affect a later one.
#[derive(Clone, Debug)]
pub enum RoomCommand {
    /// Joins a race room under this name, as a racer unless a role is given. A member changes their name or role.
    Join(Name, Option<Role>),
    Leave,
    /// Abandons the player's game in the current race round. They stay in the room.
    GiveUp {
        round: Option<u32>,
    },
    Remove(RowId),
    /// Changes the setup of a race room's next round.
    Choose(SetupChange),
    /// Closes the room to newcomers, or opens it again.
    Lock(bool),
    /// Gives the room a new code. If `shown` is given and has been replaced already, it does nothing.
    ChangeCode {
        shown: Option<JoinCode>,
    },
    Start {
        round: Option<u32>,
        change: SetupChange,
    },
    End {
        round: Option<u32>,
    },
}

impl Rooms {
    /// Creates a race room with `host` in it, and returns its id. A repeated `idempotency_key` returns the same room.
    pub async fn create_room(
        &self,
        host: (PlayerId, &Name, Option<Role>),
        change: SetupChange,
        idempotency_key: Option<Token>,
    ) -> Result<Token> {
        let setup = self.playable(change.applied_to(RoundSetup::default())).await?;
        Ok(self
            .store
            .create_room((new_token(), idempotency_key), setup, host, self.clock.now())
            .await?)
    }

    /// Returns `setup` if its board can be dealt, so that a host hears of a custom board's fault on choosing it.
    async fn playable(&self, setup: RoundSetup) -> Result<RoundSetup> {
        if setup.kind.level.is_none() {
            self.games.draw_board(setup.kind).await?;
        }
        Ok(setup)
    }

    /// Performs a player's action in a race room, on its own task so that a disconnect cannot leave the cache stale.
    pub async fn command(&self, player: PlayerId, room: Token, command: RoomCommand) -> Result<()> {
        let (rooms, live) = (self.clone(), self.current_room(room).await?);
        let task = tokio::spawn(async move {
            rooms.mark_present(&live, Some(player), false);
            let _turn = live.turn.lock().await;
            rooms.carry_out(&live, player, command).await?;
            rooms.reload(&live).await
        });
        task.await.map_err(|_| Error::Panicked)?
    }

    async fn carry_out(
        &self,
        live: &LiveRoom,
        player: PlayerId,
        command: RoomCommand,
    ) -> Result<()> {
        let room = live.lock().clone();
        let is_current =
            |round: Option<u32>| round.is_none_or(|round| round == room.rounds_started());
        let is_racing = room.open_round().is_some();
        match command {
            RoomCommand::Join(name, role) => {
                check_seat(&room, Some(player), &name, role)?;
                self.store.take_seat(room.row_id, (player, &name, role), self.clock.now()).await?;
            }
            RoomCommand::Leave => {
                if let Some(seat) = room.seat_of(Some(player)) {
                    self.end_run(&room, player, Batch::give_up()).await?;
                    self.store.leave_seat(seat.row_id).await?;
                }
            }
            RoomCommand::GiveUp { round } if is_current(round) => {
                self.end_run(&room, player, Batch::give_up()).await?;
            }
            RoomCommand::GiveUp { .. } => {}
            _ if !room.may_lead(Some(player), self.clock.moment()) => {
                return Err(RaceError::NotTheHost.into());
            }
            RoomCommand::Remove(seat) => {
                // Someone who stands in for the host cannot remove the host.
                if let Some(seat) = room.seats.iter().skip(1).find(|other| other.row_id == seat) {
                    self.end_run(&room, seat.player, Batch::cut_off()).await?;
                    self.store.remove_seat(room.row_id, seat.row_id).await?;
                }
            }
            RoomCommand::Choose(change) => {
                let setup = self.playable(change.applied_to(room.next_setup)).await?;
                self.store.choose_setup(room.row_id, setup).await?;
            }
            RoomCommand::Lock(is_locked) => self.store.set_locked(room.row_id, is_locked).await?,
            RoomCommand::ChangeCode { shown } if shown.is_none() || shown == room.code => {
                self.change_code(room.row_id).await?;
            }
            RoomCommand::Start { round, change } if !is_racing && is_current(round) => {
                self.start_round(live, change.applied_to(room.next_setup)).await?;
            }
            RoomCommand::End { round } if is_racing && is_current(round) => {
                // The caller's game counts as given up, or a host could end a losing round to keep their streak.
                self.end_run(&room, player, Batch::give_up()).await?;
                self.end_round(live).await?;
            }
            RoomCommand::ChangeCode { .. }
            | RoomCommand::Start { .. }
            | RoomCommand::End { .. } => {}
        }
        Ok(())
    }

    /// Ends a player's game in a race room's latest round by playing the moves in `ending`, if it is still in play.
    async fn end_run(&self, room: &Room, player: PlayerId, ending: Batch) -> Result<()> {
        let racer = room.racer(Some(player)).filter(|racer| !racer.run.is_over());
        let Some(game) = racer.and_then(|racer| racer.game) else { return Ok(()) };
        self.games.end_game(player, game, ending).await
    }

    /// Fails if the player could not join the room. This lets a new visitor be refused before a player is created.
    pub async fn check_join(
        &self,
        player: Option<PlayerId>,
        room: Token,
        name: &Name,
        role: Option<Role>,
    ) -> Result<()> {
        check_seat(&self.current_room(room).await?.lock(), player, name, role)
    }
}

fn check_seat(
    room: &Room,
    player: Option<PlayerId>,
    name: &Name,
    role: Option<Role>,
) -> Result<()> {
    let own = room.seat_of(player);
    let role = role.or(own.map(|seat| seat.role)).unwrap_or(Role::Racer);
    let others = || room.seats.iter().filter(|seat| Some(seat.player) != player);
    if player.is_some_and(|player| room.removed.contains(&player)) {
        Err(RaceError::Removed.into())
    } else if room.is_locked && own.is_none() {
        Err(RaceError::Locked.into())
    } else if others().filter(|seat| seat.role == role).count() >= Room::MAX_SEATS {
        Err(RaceError::Full { limit: Room::MAX_SEATS }.into())
    } else if others()
        .any(|seat| seat.name.parse::<Name>().is_ok_and(|taken| taken.plain() == name.plain()))
    {
        Err(Error::Name(NameError::Taken))
    } else {
        Ok(())
    }
}

//! The commands that players send to a room.

use super::live_room::LiveRoom;
use super::service::Rooms;
use crate::app::games::Batch;
use crate::app::{Error, RaceError, Result, new_token};
use crate::engine::rules::{Kind, Level, Variant};
use crate::model::{Name, NameError, PlayerId, Room, RowId, Token};

/// A player's action in a race room. `round` is the round on their page, so a stale page cannot affect a later one.
#[derive(Clone, Debug)]
pub enum RoomCommand {
    /// Joins a race room under this name, or changes the player's name there if they have already joined.
    Join(Name),
    Leave,
    /// Abandons the player's game in the current race round. They stay in the room.
    GiveUp {
        round: Option<u32>,
    },
    Remove(RowId),
    /// Sets the level and variant of a race room's next round.
    Choose(BoardChoice),
    Start {
        round: Option<u32>,
        board: BoardChoice,
    },
    End {
        round: Option<u32>,
    },
}

/// The level and variant that a host picked for a race round. A field that is `None` keeps its current value.
#[derive(Clone, Copy, Debug)]
pub struct BoardChoice {
    pub level: Option<Level>,
    pub variant: Option<Variant>,
}

impl BoardChoice {
    fn applied_to(self, kind: Kind) -> Kind {
        Kind {
            variant: self.variant.unwrap_or(kind.variant),
            ..self.level.map_or(kind, Kind::standard)
        }
    }
}

impl Rooms {
    /// Creates a race room with `host` in it, and returns its id. A repeated `idempotency_key` returns the same room.
    pub async fn create_room(
        &self,
        host: PlayerId,
        name: &Name,
        kind: (Level, Variant),
        idempotency_key: Option<Token>,
    ) -> Result<Token> {
        Ok(self
            .store
            .create_room((new_token(), idempotency_key), kind, (host, name), self.clock.now())
            .await?)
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
            RoomCommand::Join(name) => {
                check_seat(&room, Some(player), &name)?;
                self.store.take_seat(room.row_id, player, &name, self.clock.now()).await?;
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
            RoomCommand::Choose(board) => {
                self.store.choose_next_kind(room.row_id, board.applied_to(room.next_kind)).await?;
            }
            RoomCommand::Start { round, board } if !is_racing && is_current(round) => {
                self.start_round(&room, board.applied_to(room.next_kind)).await?;
            }
            RoomCommand::End { round } if is_racing && is_current(round) => {
                // The caller's game counts as given up, or a host could end a losing round to keep their streak.
                self.end_run(&room, player, Batch::give_up()).await?;
                self.end_round(live).await?;
            }
            RoomCommand::Start { .. } | RoomCommand::End { .. } => {}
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
    ) -> Result<()> {
        check_seat(&self.current_room(room).await?.lock(), player, name)
    }
}

fn check_seat(room: &Room, player: Option<PlayerId>, name: &Name) -> Result<()> {
    let others = || room.seats.iter().filter(|seat| Some(seat.player) != player);
    if player.is_some_and(|player| room.removed.contains(&player)) {
        Err(RaceError::Removed.into())
    } else if others().count() >= Room::MAX_SEATS {
        Err(RaceError::Full { limit: Room::MAX_SEATS }.into())
    } else if others()
        .any(|seat| seat.name.parse::<Name>().is_ok_and(|taken| taken.plain() == name.plain()))
    {
        Err(Error::Name(NameError::Taken))
    } else {
        Ok(())
    }
}

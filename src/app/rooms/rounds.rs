//! Starting a round, and ending it.

use futures_util::future::try_join_all;

use super::live_room::LiveRoom;
use super::service::Rooms;
use crate::app::games::Batch;
use crate::app::{RaceError, Result, new_token};
use crate::model::{Round, RoundSetup, Stopwatch, Timestamp};

impl Rooms {
    /// Starts a race round on a new board for the members who are ready. The caller must lock `LiveRoom::turn`.
    pub(super) async fn start_round(&self, live: &LiveRoom, setup: RoundSetup) -> Result<()> {
        let board = self.games.draw_board(setup.kind).await?;
        let (room, now) = (live.lock().clone(), self.clock.moment());
        let ready = room.seats.iter().filter(|seat| seat.is_ready(now));
        let racers: Vec<_> = ready.map(|seat| (seat.row_id, new_token())).collect();
        if racers.is_empty() {
            return Err(RaceError::NoRacers.into());
        }
        let stopwatch = Stopwatch::starting_at(now.at.plus(Round::COUNTDOWN), now);
        Ok(self.store.start_round(room.row_id, (setup, &board), &racers, stopwatch).await?)
    }

    /// Stops a race round's unfinished games, and then awards its points. The caller must lock `LiveRoom::turn`.
    pub(super) async fn end_round(&self, live: &LiveRoom) -> Result<()> {
        // If this is interrupted before the points are stored, the round stays overdue and is ended again later.
        let room = live.lock().clone();
        let unfinished = self.store.unfinished_runs(room.row_id, room.rounds_started()).await?;
        // They are ended all at once, so that they share a commit.
        try_join_all(
            unfinished
                .into_iter()
                .map(|(player, game)| self.games.end_game(player, game, Batch::cut_off())),
        )
        .await?;
        // The round is scored from the store, which may have a last move that the cached room lacks.
        if let Some(round) =
            self.load_room(room.id, |racer| !racer.run.is_over()).await?.open_round()
        {
            self.store.end_round(room.row_id, round).await?;
        }
        self.reload(live).await
    }

    pub(super) async fn end_round_if_due(&self, live: &LiveRoom) -> Result<()> {
        let is_due = || {
            live.lock().open_round().is_some_and(|round| round.is_due_to_end(self.clock.moment()))
        };
        if is_due() {
            let _turn = live.turn.lock().await;
            if is_due() {
                self.end_round(live).await?;
            }
        }
        Ok(())
    }

    /// Ends every race round that is due to end and began before `started_before`.
    pub(in crate::app) async fn end_rounds_before(&self, started_before: Timestamp) -> Result<()> {
        for id in self.store.rooms_open_since(started_before).await? {
            self.end_round_if_due(&*self.live_room(id).await?).await?;
        }
        Ok(())
    }
}

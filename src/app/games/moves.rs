//! The one code path that applies moves. Under the game's lock, a request's moves go through five stages:
//!
//! 1. **Admit:** parse them, check them, and drop those that were played already.
//! 2. **Prepare:** copy the game, and in a fair game decide where the mines lie.
//! 3. **Apply:** play them on the copy, stopping for the solver at a first open or a request for help.
//! 4. **Commit:** make the copy the real game, and wait until it is on the disk.
//! 5. **Publish:** unlock the game, and tell its room if it is in a race.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::admit;
use super::batch::{Batch, Source};
use super::draft::Draft;
use super::live_game::LiveGame;
use super::service::{Games, RaceProgress};
use super::view::GameView;
use crate::app::coach::Coaching;
use crate::app::question::Question;
use crate::app::workers::Urgency;
use crate::app::{Error, Result};
use crate::engine::fair::{self, Laid};
use crate::engine::rules::{Move, NeedsMines, TimedMove};
use crate::model::{Moment, PlayerId, Save, Snapshot, Switch, Token};

impl Games {
    /// Plays and stores a batch of moves, all or none, and returns the game as it then is.
    pub async fn play(
        self: &Arc<Self>,
        player: PlayerId,
        id: Token,
        batch: Batch,
    ) -> Result<GameView> {
        let (game, question, answer) = self.spawn_moves(player, id, batch).await?;
        match answer {
            Some(coaching) => self.present(Some(player), game, coaching).await,
            None => self.coach_and_present(Some(player), game, question).await,
        }
    }

    /// Abandons a game by playing `ending`, the move for either a player giving up or the server stopping a race game.
    /// It does nothing if the game is missing, corrupt or temporarily hidden from the player.
    pub(in crate::app) async fn end_game(
        self: &Arc<Self>,
        player: PlayerId,
        id: Token,
        ending: Batch,
    ) -> Result<()> {
        match self.spawn_moves(player, id, ending).await {
            Err(error) if !(error.is_missing_or_damaged() || error.is_hidden_for_now()) => {
                Err(error)
            }
            _ => Ok(()),
        }
    }

    /// Plays and saves a request's moves on a separate task, so that a disconnecting client cannot interrupt that.
    async fn spawn_moves(
        self: &Arc<Self>,
        player: PlayerId,
        id: Token,
        batch: Batch,
    ) -> Result<Played> {
        let games = Arc::clone(self);
        tokio::spawn(async move { games.run_stages(player, id, &batch).await })
            .await
            .map_err(|_| Error::Panicked)?
    }

    async fn run_stages(&self, player: PlayerId, id: Token, batch: &Batch) -> Result<Played> {
        let (locked, mut live) = self.lock(Some(player), id).await?;
        let race_before = live.record.race;
        let (save, answer) = match self.admit_and_apply(player, &mut live, batch).await {
            Ok(applied) => applied.unzip(),
            Err(refusal) => {
                self.unlock(locked, live);
                return Err(refusal);
            }
        };

        let (run, mover) =
            save.as_ref().map_or((None, None), |save| (save.run.clone(), save.played_by));
        if let Some(save) = save {
            // If this fails the game is not cached, and the next request replays what is stored.
            live.result = self.store.saves.save(save).await?;
        }

        let snapshot = live.snapshot(self.clock.moment(), batch.shown_revision());
        let (question, race) = (live.question(), live.record.race);
        self.unlock(locked, live);
        if let Some(race) = race.filter(|_| run.is_some() || race != race_before) {
            let (receipt, received) = oneshot::channel();
            self.progress.send(RaceProgress { race, game: id, run, mover, receipt }).await.ok();
            received.await.ok();
        }
        Ok((snapshot, question, answer.flatten()))
    }

    /// Checks a request's moves and plays them on the in-memory game `live`. Returns the changes to store and any hint
    /// or mine odds that they asked for, or `None` if every move had been played before.
    async fn admit_and_apply(
        &self,
        player: PlayerId,
        live: &mut LiveGame,
        batch: &Batch,
    ) -> Result<Option<(Save, Option<Coaching>)>> {
        let now = self.clock.moment();
        let (moves, source) = self.admit(player, live, batch, now).await?;
        if moves.is_empty() {
            return Ok(None);
        }
        let mut draft = self.prepare(live, &moves, now).await?;
        let answer = self.apply(live, &mut draft, &moves).await?;
        live.hint = answer.as_ref().and_then(|coaching| coaching.advice.clone());
        Ok(Some((draft.accept(live, source), answer)))
    }

    /// Checks that `player` may play a request's moves, and returns the unplayed ones and who sent them. After a race's
    /// deadline, it returns at most the server's move that ends the game.
    async fn admit(
        &self,
        player: PlayerId,
        live: &mut LiveGame,
        batch: &Batch,
        now: Moment,
    ) -> Result<(Vec<Move>, Source)> {
        if live.record.owner != player {
            return Err(Error::NoSuchGame);
        }
        if live.is_over() || live.record.policy().has_known_layout {
            self.refuse_own_spoiler(&live.record).await?;
        }
        let profile =
            self.player_store.profile(batch.has_pressed_square().then_some(player)).await?;
        let chording = profile.unwrap_or_default().settings.chording == Switch::On;
        let moves = admit::new_moves(live, batch, chording, now)?;
        if matches!(moves[..], [] | [Move::Abandon]) || !self.is_too_late(live, now).await? {
            return Ok((moves, batch.source));
        }
        self.room_store.note_late_moves(live.record.row_id).await?;
        live.record.race.iter_mut().for_each(|race| race.had_late_moves = true);
        Ok((if live.is_over() { Vec::new() } else { vec![Move::Abandon] }, Source::RoundEnd))
    }

    /// Whether the game accepts no more moves, because it is over or its race round's deadline has passed.
    async fn is_too_late(&self, live: &mut LiveGame, now: Moment) -> Result<bool> {
        let elapsed = live.since_start(now);
        let race =
            live.record.open_race().filter(|_| !live.is_over() && elapsed >= live.in_time_until);
        let Some(race) = race else { return Ok(live.is_over()) };
        let Some(round) = self.room_store.open_round(race).await? else { return Ok(false) };
        // Another racer's unsaved win could set a deadline about one last call from now, so check again in half that.
        live.in_time_until = round.deadline().min(elapsed + race.last_call / 2);
        Ok(elapsed >= round.deadline())
    }

    /// Returns a copy of the game on which to play `moves`. In the "fair" variant, the solver first rearranges the
    /// mines so that a guess is safe only if it was unavoidable.
    async fn prepare(&self, live: &LiveGame, moves: &[Move], now: Moment) -> Result<Draft> {
        let may_open = moves.iter().any(|action| matches!(action, Move::Open(_) | Move::Chord(_)));
        if !(live.record.kind.variant.moves_mines() && may_open) {
            return Ok(Draft::new(live, Laid::default(), now));
        }
        let (game, moves) = (live.game.clone(), moves.to_vec());
        let lay =
            move |budget: &mut _| Ok(fair::lay(game.clone(), &moves, &mut rand::rng(), budget));
        Ok(Draft::new(live, self.workers.solve(Urgency::Click, lay).await?, self.clock.moment()))
    }

    /// Plays `moves` on `draft`, a copy of a game. Returns any hint or mine odds that they asked for, if not outdated.
    async fn apply(
        &self,
        live: &LiveGame,
        draft: &mut Draft,
        moves: &[Move],
    ) -> Result<Option<Coaching>> {
        // Help makes a game unranked, so compute it first, and log `Move::NoHelp` if there is none to give.
        let (mut answer, mut is_answer_current) = (None, false);
        for &(mut action) in moves {
            is_answer_current = false;
            if action.is_help() && answer.is_none() {
                answer = self.try_help(live, draft, action).await;
                is_answer_current = true;
            }
            if action.is_help() && answer.as_ref().is_some_and(Coaching::is_empty_handed) {
                action = Move::NoHelp;
            }
            while let Err(NeedsMines { first }) = draft.apply(action)? {
                let layout = match draft.laid.layout.take() {
                    Some(layout) => layout,
                    None => self.lay_mines(live.record.kind, first).await?,
                };
                draft.lay_mines(layout, first);
                // The timer starts once the mines are laid, however long generating them took.
                draft.now = self.clock.moment();
            }
            if draft.game.status().is_over() {
                return Ok(None);
            }
        }
        Ok(answer.filter(|answer| is_answer_current || answer.is_empty_handed()))
    }

    /// Computes the hint or mine odds that the move `help` asks for. `None` if the move is invalid or needs no solver.
    async fn try_help(&self, live: &LiveGame, draft: &Draft, help: Move) -> Option<Coaching> {
        let mut game = draft.game.clone();
        game.apply(TimedMove { at: game.last_move_at(), action: help }).ok()?;
        match Question::about(&game, live.record.kind.variant) {
            question @ Question::InPlay { .. } => Some(self.coach.answer_question(question).await),
            _ => None,
        }
    }
}

/// The result of playing moves: the visible game, the help (such as a hint) that it needs, and that help if computed.
type Played = (Snapshot, Question, Option<Coaching>);

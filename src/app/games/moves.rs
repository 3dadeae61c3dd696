//! The one path that a move takes.

use std::borrow::Cow;

use super::batch::Batch;
use super::live_game::{LiveGame, Played};
use super::question::Question;
use super::view::GameView;
use crate::app::coaching::Coaching;
use crate::app::error::{Error, Result};
use crate::app::state::App;
use crate::engine::fair::Laid;
use crate::model::{Origin, PlayerId, Save, Snapshot, Token};

impl App {
    /// Applies and stores a batch of moves, all or none, and shows the game as it then is.
    pub async fn play(&self, player: PlayerId, id: Token, batch: Batch) -> Result<GameView> {
        match self.make_moves(player, id, batch).await? {
            (game, Coach::ToAsk(question)) => {
                self.coach_and_present(Some(player), game, question).await
            }
            (game, Coach::Answered(coaching)) => self.present(Some(player), game, coaching).await,
        }
    }

    /// Ends a game with [`Batch::give_up`] or [`Batch::cut_off`]. A game that cannot be played is left.
    pub(in crate::app) async fn end_game(
        &self,
        player: PlayerId,
        id: Token,
        ending: Batch,
    ) -> Result<()> {
        match self.make_moves(player, id, ending).await {
            Err(error) if !(error.is_missing_or_damaged() || error.is_hidden_for_now()) => {
                Err(error)
            }
            _ => Ok(()),
        }
    }

    /// On a task of its own, so that a client who hangs up cannot cancel it half way.
    async fn make_moves(
        &self,
        player: PlayerId,
        id: Token,
        batch: Batch,
    ) -> Result<(Snapshot, Coach)> {
        let app = self.clone();
        let task = tokio::spawn(async move { app.lock_apply_and_save(player, id, &batch).await });
        task.await.map_err(|_| Error::Panicked)?
    }

    async fn lock_apply_and_save(
        &self,
        player: PlayerId,
        id: Token,
        batch: &Batch,
    ) -> Result<(Snapshot, Coach)> {
        let mut locked = self.games.lock(id).await;
        let mut game = self.resume(locked.take(), Some(player), id).await?;
        let before = game.record();
        let (save, coach) = match self.apply_unless_unhelped(player, &mut game, batch).await {
            Ok(applied) => applied,
            Err(refusal) => {
                self.unlock(locked, game);
                return Err(refusal);
            }
        };
        let news = save.as_ref().and_then(|save| Some((save.run.clone()?, save.played_by)));
        if let Some(save) = save {
            // If this fails the game is not kept, and the next request replays what is stored.
            game.set_result(self.store.saves.save(save).await?);
        }
        let snapshot = game.snapshot(self.clock.moment(), batch.shown_revision());
        let record = game.record();
        self.unlock(locked, game);
        if let Some((run, mover)) = news {
            self.record_progress(record, run, mover).await;
        }
        if record.had_late_moves() && !before.had_late_moves() {
            self.reload_room_of(record).await;
        }
        Ok((snapshot, coach))
    }

    /// Help costs a game its ranking, so the coach is asked before anything is saved. If it has
    /// nothing to give, the batch is played again without its requests for help.
    async fn apply_unless_unhelped(
        &self,
        player: PlayerId,
        game: &mut LiveGame,
        batch: &Batch,
    ) -> Result<(Option<Save>, Coach)> {
        let unhelped = batch.without_help(game.record().kind.size.grid());
        let fallback = unhelped.map(|batch| (game.clone(), batch));
        let mut save = self.apply(player, game, batch).await?;
        let (question, (before, unhelped)) = match (game.question(), fallback) {
            (question @ Question::InPlay { .. }, Some(fallback)) if save.is_some() => {
                (question, fallback)
            }
            (question, _) => return Ok((save, Coach::ToAsk(question))),
        };
        let coaching = self.answer_question(question).await;
        if coaching.is_empty_handed() {
            *game = before;
            save = self.apply(player, game, &unhelped).await?;
        }
        game.remember_hint(coaching.advice.clone());
        Ok((save, Coach::Answered(coaching)))
    }

    /// Gives the game whatever it needs to play the batch. Returns what there is to save.
    async fn apply(
        &self,
        player: PlayerId,
        game: &mut LiveGame,
        batch: &Batch,
    ) -> Result<Option<Save>> {
        if game.record().owner != player {
            return Err(Error::NoSuchGame);
        }
        // Only a game on a known board can share it with another, so the rest are spared the look-up.
        if game.is_over() || matches!(game.record().origin, Origin::Repeated | Origin::Imported) {
            self.refuse_own_spoiler(&game.record()).await?;
        }
        let profile = self.profile(batch.has_pressed_square().then_some(player)).await?;
        let chording = profile.unwrap_or_default().settings.chording;
        game.set_deadline(self.deadline_of(&game.record()).await?);
        let (mut batch, mut laid) = (Cow::Borrowed(batch), None);
        loop {
            match game.play(&batch, chording, laid.take(), self.clock.moment())? {
                Played::Nothing => return Ok(None),
                Played::Save(save) => return Ok(Some(*save)),
                Played::TooLate => {
                    self.store.note_late_moves(game.record().row_id).await?;
                    game.note_late_moves();
                    batch = Cow::Owned(Batch::cut_off());
                }
                Played::NeedsMines { first } => {
                    let layout = Some(self.lay_mines(game.record().kind, first).await?);
                    laid = Some(Laid { layout, ..Laid::default() });
                }
                Played::NeedsRuling { game, moves } => {
                    laid = Some(self.lay_fairly(*game, moves).await?);
                }
            }
        }
    }
}

/// How far the coach has got with a game that has just been played.
enum Coach {
    ToAsk(Question),
    Answered(Coaching),
}

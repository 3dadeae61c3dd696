//! Judging losses. Each is stored first, so that a busy solver can delay its verdict but not lose it.

use std::sync::Arc;
use std::time::Duration;

use super::error::Result;
use super::games::LiveGame;
use super::state::App;
use crate::model::{Ending, RowId, Token};

const INTERVAL: Duration = Duration::from_secs(3);

impl App {
    /// Judges the losses that their own requests could not, until the future is dropped. It has an
    /// allowance as a client does, so hard ones cannot keep the solver for themselves.
    pub async fn keep_judging(self) {
        let app = self.charged_to(Some(Arc::default()));
        loop {
            tokio::time::sleep(INTERVAL).await;
            if let Err(error) = app.judge_waiting().await {
                tracing::warn!(%error, "losses could not be judged, and will be tried again");
            }
        }
    }

    async fn judge_waiting(&self) -> Result<()> {
        for (game, id) in self.store.awaiting_verdict().await? {
            self.judge(game, id).await?;
        }
        Ok(())
    }

    async fn judge(&self, game: RowId, id: Token) -> Result<()> {
        let verdict = match self.load_game(id).await.and_then(|saved| LiveGame::replay(&saved)) {
            Ok(lost) => self.answer_question(lost.question()).await.verdict,
            Err(error) if error.is_missing_or_damaged() => Some(Ending::Unjudged),
            Err(error) => return Err(error),
        };
        let Some(verdict) = verdict else { return Ok(()) };
        Ok(self.store.give_verdict(game, verdict).await?)
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;
    use tempfile::TempDir;

    use super::*;
    use crate::app::{Batch, Clock, Error, MoveInput, Replaces, Source, WorkQuota};
    use crate::engine::rules::testing::layout;
    use crate::engine::rules::{Kind, Outcome, Status, Variant};
    use crate::model::PlayerId;
    use crate::store::Store;

    /// An app with one player, and the same app for a client who has used up the solver.
    async fn apps(folder: &TempDir) -> (App, App, PlayerId) {
        let store = Store::open(&folder.path().join("minesweeper.db")).await.unwrap();
        let app = App::new(store, Clock::new(TimeZone::UTC, || (0, 0)), true);
        let quota = Arc::<WorkQuota>::default();
        quota.steps.charge(1 << 40);
        (app.clone(), app.charged_to(Some(quota)), app.create_player(None).await.unwrap())
    }

    fn batch(text: &str) -> Batch {
        Batch {
            inputs: vec![MoveInput::Text(text.into())],
            source: Source::Form { revision: None },
        }
    }

    #[tokio::test]
    async fn without_the_solver_a_fair_move_is_left_to_be_sent_again() {
        let folder = TempDir::new().unwrap();
        let (app, in_debt, player) = apps(&folder).await;
        let kind = Kind { variant: Variant::Fair, ..Kind::custom(layout("...* ....").size()) };
        let id = app.deal(player, kind, None, Replaces::All).await.unwrap();
        app.play(player, id, batch("open 1 2")).await.unwrap();
        let refused = in_debt.play(player, id, batch("open 1 4")).await;
        assert!(matches!(refused, Err(Error::TooMuchWork { .. })));
        let game = app.play(player, id, batch("open 1 4")).await.unwrap().game;
        assert_eq!((game.status, game.revision), (Status::Won, 2));
    }

    #[tokio::test]
    async fn without_the_solver_a_hint_costs_nothing_and_a_loss_is_judged_later() {
        let folder = TempDir::new().unwrap();
        let (app, in_debt, player) = apps(&folder).await;
        let mines = layout("..*.*.");
        let id = app.import(player, mines.clone(), mines.grid().square(1, 1)).await.unwrap();
        let play = async |text: &str| in_debt.play(player, id, batch(text)).await.unwrap().game;

        play("open 1 1").await;
        for help in ["hint", "odds on"] {
            let game = play(help).await;
            assert!(game.last_turn.unwrap().outcome == Outcome::NotHelped && !game.shows_odds);
        }
        play("open 1 3").await;
        let ending = async || app.load_game(id).await.unwrap().result.unwrap().finish.ending;
        assert_eq!(ending().await, Ending::Unjudged);
        app.judge_waiting().await.unwrap();
        assert_eq!(ending().await, Ending::Mistake);
        assert_eq!(app.store.awaiting_verdict().await.unwrap(), []);
    }
}

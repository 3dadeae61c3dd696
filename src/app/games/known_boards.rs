//! Starting unranked games on a board that the player has seen before or has imported.

use std::sync::Arc;

use super::batch::{Batch, MoveInput, Source};
use super::finished::FinishedGame;
use super::service::Games;
use crate::app::workers::Urgency;
use crate::app::{Error, Result};
use crate::engine::rules::{Kind, Layout, Move, Square};
use crate::engine::solver;
use crate::model::{FixedBoard, NewGame, Origin, PlayerId, Token};

/// The most units of solver work to spend looking for a first square from which a board can be won without guessing.
const STEPS_TO_FIND_START: usize = 7_000_000;

impl Games {
    /// Starts a new game with the mines and first square of finished game `id`, plays `moves`, and returns the new id.
    pub async fn play_again(
        self: &Arc<Self>,
        player: PlayerId,
        id: Token,
        moves: Vec<Move>,
    ) -> Result<Token> {
        let FinishedGame { result, mut fixed, .. } = self.finished(Some(player), id).await?;
        // A recording may begin on a mine, and its level may have a different board size on this site.
        if fixed.layout.is_mine(fixed.first) {
            fixed.first = *fixed.layout.starts().first().ok_or(Error::AllMines)?;
        }
        let kind = if result.finish.origin == Origin::Recorded {
            Kind::fitting(result.kind.size)
        } else {
            result.kind
        };
        self.start_once(player, kind, Origin::Repeated, fixed, moves).await
    }

    /// Starts a game with the mines in `layout`, and returns its id. If no `first` square is given, it chooses one,
    /// preferably one from which the board can be won without guessing.
    pub async fn import(
        self: &Arc<Self>,
        player: PlayerId,
        layout: Layout,
        first: Option<Square>,
    ) -> Result<Token> {
        let first = match first {
            Some(first) => first,
            None => self.find_start(layout.clone()).await?,
        };
        let kind = Kind::fitting(layout.size());
        self.start_once(player, kind, Origin::Imported, FixedBoard { layout, first }, Vec::new())
            .await
    }

    async fn find_start(&self, layout: Layout) -> Result<Square> {
        let search = self.workers.solve(Urgency::Page, move |budget| {
            let found = budget
                .lend(STEPS_TO_FIND_START, |budget| solver::start_without_guess(&layout, budget));
            Ok(found.ok().flatten().or_else(|| layout.starts().first().copied()))
        });
        search.await?.ok_or(Error::AllMines)
    }

    /// Starts a game on a known mine layout, plays `moves`, and returns the game's id. If the player's current game
    /// already has that layout and those moves (the form was sent twice), it returns that game's id instead.
    async fn start_once(
        self: &Arc<Self>,
        player: PlayerId,
        kind: Kind,
        origin: Origin,
        fixed: FixedBoard,
        moves: Vec<Move>,
    ) -> Result<Token> {
        // An idempotency key would not do: a page that the player goes Back to has to start a new game.
        if let Some(current) = self.store.current_game(player).await?
            && current.origin == origin
            && let Ok(saved) = self.load_game(current.id).await
            && (saved.layout.as_ref(), saved.first) == (Some(&fixed.layout), Some(fixed.first))
            && saved.log.iter().map(|entry| &entry.action).eq(&moves)
        {
            return Ok(current.id);
        }
        let game = NewGame { origin, fixed: Some(fixed), ..NewGame::dealt(kind) };
        let id = self.start(player, &game).await?;
        if !moves.is_empty() {
            let inputs = moves.into_iter().map(MoveInput::Made).collect();
            self.play(player, id, Batch { inputs, source: Source::Form { revision: None } })
                .await?;
        }
        Ok(id)
    }
}

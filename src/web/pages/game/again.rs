//! Playing a finished game's board again, as an unranked game.

use axum::response::Redirect;

use crate::engine::rules::Move;
use crate::model::Token;
use crate::web::{Fields, Optional, Result, Visitor, paths};

/// Starts the board from the beginning, or from before the form's `step` of its review.
pub async fn from_step(
    visitor: Visitor,
    paths::Again { id }: paths::Again,
    Optional(fields): Optional,
) -> Result<Redirect> {
    let step = fields.choice("step").unwrap_or(0);
    let moves = visitor.app.games.moves_before(visitor.player, id, step).await?;
    start(visitor, id, moves, &fields).await
}

/// Starts the board from before the move that lost the game.
pub async fn undo(
    visitor: Visitor,
    paths::Undo { id }: paths::Undo,
    Optional(fields): Optional,
) -> Result<Redirect> {
    let moves = visitor.app.games.moves_before_loss(visitor.player, id).await?;
    start(visitor, id, moves, &fields).await
}

/// Starts a game on the board of game `id`. The caller has read that game already, so a dead link creates no player.
async fn start(
    mut visitor: Visitor,
    id: Token,
    moves: Vec<Move>,
    fields: &Fields,
) -> Result<Redirect> {
    visitor.check_move_rate(moves.len())?;
    let player = visitor.enrol_to_play(fields).await?;
    let id = visitor.app.games.play_again(player, id, moves).await?;
    Ok(visitor.redirect(paths::Game { id }))
}
